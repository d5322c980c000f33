package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/hangman/hangman/internal/gen/lists/screen"
)

type set map[string]bool

func englishLists(src sources) ([]list, error) {
	words, scowlErr := readSCOWL(src.scowl)
	blocked, blockedErr := readBlockLists(src.modules)
	bases, basesErr := readBaseForms(src.wordnet)
	if err := errors.Join(scowlErr, blockedErr, basesErr); err != nil {
		return nil, err
	}
	maps.DeleteFunc(words, func(word string, _ bool) bool {
		return screen.Unfit(word) || blocked[word] && !screen.Harmless(word)
	})
	common, err := everyday(words, bases)
	return []list{
		{"en", "Everyday English", common},
		{"en/all", "All English words", slices.Sorted(maps.Keys(words))},
	}, err
}

// everyday returns the chosen words, each of which must be a fit base form.
func everyday(fit, bases set) ([]string, error) {
	words := screen.Words(dataFile("everyday.txt"))
	var bad []string
	for _, word := range words {
		if len(word) < 4 || !fit[word] || !bases[word] {
			bad = append(bad, word)
		}
	}
	if bad != nil {
		return nil, fmt.Errorf("remove %v from everyday.txt: too short, not in en/all, or no base form in WordNet", bad)
	}
	slices.Sort(words)
	return slices.Compact(words), nil
}

// readSCOWL returns the plain words of American English up to level 50,
// beyond which words get too obscure to guess.
func readSCOWL(dir string) (set, error) {
	words := set{}
	for _, spelling := range []string{"english", "american"} {
		for _, level := range []string{"10", "20", "35", "40", "50"} {
			if err := words.addMatches(filepath.Join(dir, spelling+"-words."+level), `(?m)^([a-z]{3,})$`); err != nil {
				return nil, err
			}
		}
	}
	return words, nil
}

func readBaseForms(dir string) (set, error) {
	words := set{}
	for _, part := range []string{"noun", "verb", "adj"} {
		if err := words.addMatches(filepath.Join(dir, "index."+part), `(?m)^([a-z]+) `); err != nil {
			return nil, err
		}
	}
	return words, nil
}

// readBlockLists takes all of naughty-words, and what cuss rates 2, "likely".
func readBlockLists(modules string) (set, error) {
	var naughty []string
	if err := readJSON(filepath.Join(modules, "naughty-words", "en.json"), &naughty); err != nil {
		return nil, err
	}
	words := set{}
	for _, word := range naughty {
		words[word] = true
	}
	return words, words.addMatches(filepath.Join(modules, "cuss", "index.js"), `(?m)^ +([a-z]+): 2,?$`)
}

// addMatches adds the first group of every match of pattern in a file.
func (s set) addMatches(path, pattern string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	matches := regexp.MustCompile(pattern).FindAllSubmatch(text, -1)
	if matches == nil {
		return fmt.Errorf("%s holds no words in the expected format", path)
	}
	for _, match := range matches {
		s[string(match[1])] = true
	}
	return nil
}

func readJSON(path string, value any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, value); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
