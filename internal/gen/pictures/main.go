// Command pictures writes the names by which a word finds its emoji.
//
// usage: pictures NODE_MODULES
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/text/usertext"
)

const (
	// In these languages a name of two words ends in its noun, and in the others it begins with it.
	nounLast  = "en de nl sv da no fi et lt lv cs sk pl sl hr sr bg hu ru uk el tr hi ja ko zh fil"
	nounFirst = "es fr it pt ca ro cy ar fa he th vi id sw"
	// unfit is a model-labelled selection of what nobody wants offered to a class.
	unfit = "🖕🚬💩"
)

type annotation struct{ Default, TTS []string }

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pictures NODE_MODULES")
	}
	for _, lang := range strings.Fields(nounLast + " " + nounFirst) {
		if err := write(os.Args[1], lang); err != nil {
			log.Fatal(err)
		}
	}
}

func write(modules, lang string) error {
	data, err := os.ReadFile(filepath.Join(modules, "cldr-annotations-full", "annotations", lang, "annotations.json"))
	if err != nil {
		return err
	}
	var file struct {
		Annotations struct{ Annotations map[string]annotation }
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	found := pictures(file.Annotations.Annotations, slices.Contains(strings.Fields(nounLast), lang))
	var lines strings.Builder
	for _, word := range slices.Sorted(maps.Keys(found)) {
		fmt.Fprintf(&lines, "%s\t%s\n", word, found[word])
	}
	return os.WriteFile(filepath.Join("internal", "text", "emoji", "names", lang+".tsv"), []byte(lines.String()), 0o644)
}

// pictures gives each emoji's name to it. The noun of a name of two words gets it too, if
// that is among its keywords and no other emoji's whole name, as "apple" does from "red apple".
func pictures(annotations map[string]annotation, nounIsLast bool) map[string]string {
	byName, byNoun := map[string]string{}, map[string]string{}
	for _, emoji := range slices.Sorted(maps.Keys(annotations)) {
		a := annotations[emoji]
		picture, isFit := presented(emoji)
		if len(a.TTS) == 0 || !isFit {
			continue
		}
		name := strings.ToLower(a.TTS[0])
		words := strings.Fields(name)
		if len(words) > 2 || strings.Contains(name, ":") {
			continue
		}
		byName[name] = cmp.Or(byName[name], picture)
		noun := words[0]
		if nounIsLast {
			noun = words[len(words)-1]
		}
		if slices.ContainsFunc(a.Default, func(keyword string) bool { return strings.EqualFold(keyword, noun) }) {
			byNoun[noun] = cmp.Or(byNoun[noun], picture)
		}
	}
	maps.Copy(byNoun, byName)
	return byNoun
}

var font = typeset.Fonts{typeset.Emoji()}

// presented returns an emoji in the form that shows as a picture, and whether it is one that worksheets can print.
func presented(emoji string) (picture string, isFit bool) {
	characters := []rune(emoji)
	isSkinOrHair := characters[0] >= 0x1f3fb && characters[0] <= 0x1f3ff || characters[0] >= 0x1f9b0 && characters[0] <= 0x1f9b3
	// Many of these are text unless they are marked, and the mark does the others no harm.
	mayBeText := characters[0] < 0x1f300 || strings.ContainsRune(textByDefault, characters[0])
	if len(characters) == 1 && mayBeText {
		picture = emoji + "\ufe0f"
	}
	isFit = usertext.IsPicture(emoji) && font.Set(emoji).Missing == "" && !isSkinOrHair && !strings.Contains(unfit, emoji)
	return cmp.Or(picture, emoji), isFit
}

const textByDefault = "🌡🌤🌥🌦🌧🌨🌩🌪🌫🌬🌶🍽🎖🎗🎙🎚🎛🎞🎟🏋🏌🏍🏎🏔🏕🏖🏗🏘🏙🏚🏛🏜🏝🏞🏟🏳🏵🏷🐿👁📽🕉🕊🕯🕰🕳🕴🕵🕶🕷🕸🕹" +
	"🖇🖊🖋🖌🖍🖐🖥🖨🖱🖲🖼🗂🗃🗄🗑🗒🗓🗜🗝🗞🗡🗣🗨🗯🗳🗺🛋🛍🛎🛏🛠🛡🛢🛣🛤🛥🛩🛰🛳"
