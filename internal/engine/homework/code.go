package homework

import (
	"hash/crc32"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A result code is stored data, since exported pages outlive releases. Version 1 is "HM1", and then symbols of five
// bits in groups of five. The last five symbols are the low bits of the CRC-32 of those before them. The bits are:
//
//	20  the tag of the list's [Edition]
//	15  a number that was drawn when the pupil began, which tells one run through the list from another
//	 7  the bytes in their name, and then those bytes, in UTF-8
//	    for each of [record.Activities]:
//	 2    which words were done: 0 none, 1 some, 2 all, 3 all and none missed
//	      for each word, with 1: a bit for whether it was done
//	      and with 1 or 2, if it was done in hangman or spelling: a bit for whether it was missed
//
// player/code.js in package export writes it.
const (
	version = "1"
	// symbols leave out I, L, O and U, as Douglas Crockford's base 32 does.
	symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

	tagBits, runBits, lengthBits = 20, 15, 7
	checkSymbols, groupSize      = 5, 5
)

// The ways in which an activity's words were done.
const (
	doneNone = iota
	doneSome
	doneAll
	doneAllRight
)

// A Code is one that was found in a text.
type Code struct {
	// Text is as it was written, and Before what stood in front of it on its line, such as the sender's name.
	Text, Before string
	// IsSound is false for one that was mistyped. IsLater says that a later release's page gave it.
	IsSound, IsLater bool
	Tag, Run         int
	Name             string

	marks bits
}

var patterns = sync.OnceValue(func() (p struct{ start, group *regexp.Regexp }) {
	// A code may have been broken over lines, or copied by hand with spaces. One whose start is lost is known by its shape.
	p.start = regexp.MustCompile(`(?i)[0-9A-Z]{0,2}?(HM ?[0-9IL](?:-|\s*[0-9A-Z]{5}))|([0-9A-Z]{5}(?:-[0-9A-Z]{5}){3,})`)
	p.group = regexp.MustCompile(`(?i)^(?:-[\s>]*|[\s>]{1,6}-?)?[0-9A-Z]+`) // an email quotes with >
	return p
})

var (
	plainDashes = strings.NewReplacer("‐", "-", "–", "-", "—", "-", "−", "-", "ー", "-", "\u200b", "", "\u00ad", "")
	asSymbols   = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", ">", "", " ", "", "\t", "", "\r", "", "\n", "")
)

// maxLength is more bytes than the longest code has.
const maxLength = 800

// FindCodes returns the codes in a text, in order, and stops after so many.
func FindCodes(text string, most int) (codes []Code) {
	text = plainDashes.Replace(norm.NFKC.String(usertext.WithoutDirectionMarks(text)))
	for tries := 0; len(codes) < most && tries < 4*most; tries++ {
		at := patterns().start.FindStringSubmatchIndex(text)
		if at == nil {
			break
		}
		start := max(at[2], at[4])
		before := text[strings.LastIndexByte(text[:start], '\n')+1 : start]
		text = text[start:]
		code := codeAt(text)
		code.Before = usertext.Shorten(usertext.Printable(usertext.Tidy(before)), 80)
		if code.IsSound || looksMeant(code.Text) {
			codes = append(codes, code)
		}
		text = text[max(1, len(code.Text)):]
	}
	return codes
}

// looksMeant tells a mistyped code from talk, such as "hm i think so".
func looksMeant(text string) bool {
	return strings.ContainsAny(text, "0123456789") && (strings.Contains(text, "-") || len(text) > 3*groupSize)
}

// codeAt reads the code that a text begins with. It takes group after group until the check holds.
// If that never does, the code ends where its hyphens do.
func codeAt(text string) Code {
	var end, hyphenated int
	for end < maxLength {
		group := patterns().group.FindString(text[end:min(len(text), maxLength)])
		isNextCode := end > 0 && strings.EqualFold(strings.TrimLeft(group, "->\r\n\t "), "HM"+version)
		if group == "" || isNextCode && strings.HasPrefix(text[end+len(group):], "-") {
			break
		}
		if hyphenated == end && (end <= len("HM 1") || group[0] == '-') {
			hyphenated += len(group)
		}
		// The last group may have run into the next word.
		for n := len(group); n > 0; n = min(n-1, len("-")+groupSize) {
			if code := parse(text[:end+n]); code.IsSound {
				return code
			}
		}
		end += len(group)
	}
	return parse(text[:hyphenated])
}

func parse(text string) Code {
	code := Code{Text: text}
	rest, hasStart := strings.CutPrefix(asSymbols.Replace(strings.ToUpper(text)), "HM")
	if !hasStart || len(rest) <= len(version)+checkSymbols {
		return code
	}
	code.IsLater = rest[0] > version[0] && rest[0] <= '9'
	body, check := rest[len(version):len(rest)-checkSymbols], bits{symbols: rest[len(rest)-checkSymbols:]}
	sum := int(crc32.ChecksumIEEE([]byte(body)) % (1 << (5 * checkSymbols)))
	if rest[:len(version)] != version || check.read(5*checkSymbols) != sum || check.isShort {
		return code
	}
	b := bits{symbols: body}
	code.Tag, code.Run = b.read(tagBits), b.read(runBits)
	name := make([]byte, b.read(lengthBits))
	for i := range name {
		name[i] = byte(b.read(8))
	}
	code.Name = usertext.Printable(strings.ToValidUTF8(string(name), "?"))
	code.marks, code.IsSound = b, !b.isShort
	return code
}

// A Mark is one word in one activity, as a code reports it.
type Mark struct {
	// Place is the word's in its [Edition].
	Place    int
	Activity record.Activity
	Missed   bool
}

// Marks returns what the code says of an edition of so many words, and false if it has too few bits for that.
func (c Code) Marks(words int) (marks []Mark, fits bool) {
	b := c.marks
	for _, activity := range record.Activities {
		done := b.read(2)
		canMiss := done != doneAllRight && (activity == record.Hangman || activity == record.Spelling)
		for place := 0; place < words && done != doneNone; place++ {
			if done != doneSome || b.read(1) == 1 {
				marks = append(marks, Mark{place, activity, canMiss && b.read(1) == 1})
			}
		}
	}
	return marks, !b.isShort
}

// bits reads symbols from their highest bit down.
type bits struct {
	symbols string
	at      int
	// isShort says that a read went past the end, or met what is no symbol.
	isShort bool
}

func (b *bits) read(n int) (value int) {
	for ; n > 0; n, b.at = n-1, b.at+1 {
		symbol := -1
		if b.at/5 < len(b.symbols) {
			symbol = strings.IndexByte(symbols, b.symbols[b.at/5])
		}
		if symbol < 0 {
			b.isShort = true
			return 0
		}
		value = value<<1 | symbol>>(4-b.at%5)&1
	}
	return value
}
