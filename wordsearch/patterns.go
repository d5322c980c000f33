package wordsearch

import (
	"slices"
	"sync"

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

var rudeCache sync.Map // by language

func rudePatterns(lang string) *patterns {
	p, ok := rudeCache.Load(lang)
	if !ok {
		p, _ = rudeCache.LoadOrStore(lang, newPatterns(mapEach(rude.Words(lang), looksOf)))
	}
	return p.(*patterns)
}
