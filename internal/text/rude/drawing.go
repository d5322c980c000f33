package rude

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/text/lookalike"
)

// drawings matches rude emoji and pictures made of signs, in small letters and with no spaces. It is model-labelled.
var drawings = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`[🖕🍆💩🔞卐卍࿕࿖𓂸𓂹𓂺]|ϟϟ|ᛋᛋ`,
		`[🍑🍌🌭🥒👅].*[💦👅👌]|[💦👅].*[🍑🍌🌭🥒]`,
		`[🍌🌭🥒👉👋][🍑🍩]|👉.?👌|👌.?👈|✊💦`,
		`8[=-]+[d>]|[b3]=+d|[c<8]=+[38]`,
		`\([.o*•@]\)\([.o*•@]\)|\([.o*•]y[.o*•]\)|\(_+[!|xoy*]_+\)|\(\(\)\)|\(\{\}\)`,
		`╭∩╮|┌∩┐|凸\(|\)凸|t\(.{1,5}t\)|^\.+[!|i]\.\.+$`,
		`(^|\D)(80085|8008135|58008|5318008|1488)($|\D)`,
	}, "|"))
})

func hasDrawing(name string) bool {
	strokes := strings.Map(func(r rune) rune {
		isSkinTone := r >= '🏻' && r <= '🏿'
		if isSkinTone || unicode.IsSpace(r) || lookalike.IsInvisible(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
	return drawings().MatchString(strokes)
}
