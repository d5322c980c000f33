package wordsearch

import (
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/rude"
)

// minPattern is the length of the shortest word that must not appear by chance.
const minPattern = 3

// patterns are words, forward and backward, in a hash table by their first three letters.
type patterns struct {
	words      [][]look
	head, next []int32 // chains of indexes into words, counted from 1
	longest    int
}

func newPatterns(words [][]look) *patterns {
	p := &patterns{words: make([][]look, 0, 2*len(words))}
	for _, word := range words {
		if len(word) >= minPattern {
			backward := slices.Clone(word)
			slices.Reverse(backward)
			p.words, p.longest = append(p.words, word, backward), max(p.longest, len(word))
		}
	}
	size := 1024
	for size < 4*len(p.words) {
		size *= 2
	}
	p.head, p.next = make([]int32, size), make([]int32, len(p.words)+1)
	for i, word := range p.words {
		slot := p.slot(word)
		p.next[i+1], p.head[slot] = p.head[slot], int32(i+1)
	}
	return p
}

func (p *patterns) slot(text []look) int {
	return int((uint32(text[0])*7919+uint32(text[1])*89+uint32(text[2]))*2654435761>>12) & (len(p.head) - 1)
}

// longestAt returns the length of the longest pattern that text starts with, or 0.
func (p *patterns) longestAt(text []look) (n int) {
	for i := p.head[p.slot(text)]; i != 0; i = p.next[i] {
		if word := p.words[i-1]; len(word) > n && len(word) <= len(text) && slices.Equal(word, text[:len(word)]) {
			n = len(word)
		}
	}
	return n
}

var rudeCache sync.Map // by rudeKey

type rudeKey struct {
	lang   string
	native bool
}

func rudePatterns(alphabet hangman.Alphabet) *patterns {
	key := rudeKey{alphabet.Lang(), alphabet.IsNative()}
	p, ok := rudeCache.Load(key)
	if ok {
		return p.(*patterns)
	}
	var words [][]look
	for _, word := range rude.Words(key.lang) {
		if key.native {
			words = append(words, waysToWrite(Letters(word), alphabet)...)
		} else {
			words = append(words, looksOf(word))
		}
	}
	p, _ = rudeCache.LoadOrStore(key, newPatterns(words))
	return p.(*patterns)
}

// waysToWrite returns each run of cells that reads as some characters: "ch" may stand in one cell or in two.
func waysToWrite(characters []string, alphabet hangman.Alphabet) (ways [][]look) {
	if len(characters) == 0 {
		return [][]look{nil}
	}
	const longestLetter = 4
	for n := 1; n <= min(longestLetter, len(characters)); n++ {
		cell := strings.Join(characters[:n], "")
		if len(alphabet.Split(cell)) > 1 {
			continue
		}
		for _, rest := range waysToWrite(characters[n:], alphabet) {
			ways = append(ways, append([]look{lookOf(cell)}, rest...))
		}
	}
	return ways
}
