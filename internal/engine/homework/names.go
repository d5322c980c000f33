package homework

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/engine/class"
)

// pupilNamed returns the pupil whom a typed name means, or nil. It never guesses between two: a name that
// is longer or shorter than a pupil's is theirs only if nobody else has their first name.
func pupilNamed(pupils []class.Pupil, name string) *class.Pupil {
	typed := strings.Fields(plainName(name))
	if len(typed) == 0 {
		return nil
	}
	if p := onlyOne(pupils, func(p class.Pupil) bool { return strings.EqualFold(p.Name, name) }); p != nil {
		return p
	}
	if p := onlyOne(pupils, func(p class.Pupil) bool { return plainName(p.Name) == plainName(name) }); p != nil {
		return p
	}
	p := onlyOne(pupils, func(p class.Pupil) bool { return strings.HasPrefix(plainName(p.Name)+" ", typed[0]+" ") })
	if p == nil {
		return nil
	}
	own := strings.Fields(plainName(p.Name))
	for i := range min(len(own), len(typed)) {
		if !strings.HasPrefix(own[i], typed[i]) && !strings.HasPrefix(typed[i], own[i]) { // either may be an initial
			return nil
		}
	}
	return p
}

func onlyOne(pupils []class.Pupil, matches func(class.Pupil) bool) *class.Pupil {
	found := slices.DeleteFunc(slices.Clone(pupils), func(p class.Pupil) bool { return !matches(p) })
	if len(found) != 1 {
		return nil
	}
	return &found[0]
}

// plainName drops capitals, punctuation and the accents of alphabets. In other scripts a mark makes another letter.
func plainName(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f', strings.ContainsRune("'’ʼ`", r):
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.Join(strings.Fields(plain), " ")
}
