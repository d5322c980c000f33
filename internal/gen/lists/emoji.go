package main

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/gen/lists/screen"
)

// dropped stands for the name of an emoji that a language goes without.
const dropped = "-"

// themes are in the order of their titles in languages.tsv.
var themes = []string{"animals", "food", "nature", "transport", "clothes", "home", "school"}

func emojiLists(modules string) ([]list, error) {
	var lists []list
	for _, row := range dataTable("languages.tsv") {
		lang, titles := row[0], row[1:]
		names, err := emojiNames(modules, lang)
		if err != nil {
			return nil, err
		}
		folder := lang + "/"
		if lang == "en" {
			folder = "en/pictures/" // English has themes of these names with written clues
		}
		for i, theme := range themes {
			lines, err := themeLines(theme, names)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", lang, err)
			}
			lists = append(lists, list{folder + theme, titles[i], lines})
		}
	}
	return lists, nil
}

func themeLines(theme string, names map[string]string) ([]string, error) {
	var lines []string
	for _, emoji := range screen.Words(dataFile(theme + ".txt")) {
		// CLDR's keys lack the selector that asks for a picture, not a symbol.
		name, ok := names[strings.TrimSuffix(emoji, "\ufe0f")]
		if !ok {
			return nil, fmt.Errorf("CLDR has no name for %s", emoji)
		}
		if name != dropped {
			lines = append(lines, name+"\t"+emoji)
		}
	}
	slices.Sort(lines)
	return lines, nil
}

// emojiNames returns CLDR's short name of each emoji, with edits.tsv applied.
func emojiNames(modules, lang string) (map[string]string, error) {
	var file struct {
		Annotations struct {
			Annotations map[string]struct{ TTS []string }
		}
	}
	if err := readJSON(filepath.Join(modules, "cldr-annotations-full", "annotations", lang, "annotations.json"), &file); err != nil {
		return nil, err
	}
	names := map[string]string{}
	for emoji, annotation := range file.Annotations.Annotations {
		if len(annotation.TTS) > 0 {
			names[emoji] = annotation.TTS[0]
		}
	}
	return names, edit(names, lang)
}

// edit fails on a row that matches nothing: CLDR has then renamed the emoji,
// and the new name has not been screened.
func edit(names map[string]string, lang string) error {
	original := maps.Clone(names)
	for _, row := range dataTable("edits.tsv") {
		if row[0] == lang && !rename(names, original, row[1], row[2]) {
			return fmt.Errorf("edits.tsv: CLDR no longer has %q in %s", row[1], lang)
		}
	}
	return nil
}

func rename(names, original map[string]string, from, to string) (found bool) {
	for emoji, name := range original {
		if name == from {
			names[emoji], found = to, true
		}
	}
	return found
}
