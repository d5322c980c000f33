package typeset

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"
	"weak"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// Spare returns a stand-in for the fonts that are loaded only if a letter needs them: the embedded emoji, and then
// the system's. The language chooses among the forms of Chinese characters.
func Spare(lang string) *Font {
	lang, _, _ = strings.Cut(strings.ToLower(lang), "_")
	return &Font{spares: &spares{lang: lang, found: map[string]*Font{}, tried: map[fontscan.Location]bool{}}}
}

type spares struct {
	lang   string
	loaded Fonts
	found  map[string]*Font // by letter; nil for one that no font has
	tried  map[fontscan.Location]bool
}

// maxSpares bounds the fonts that one document may load.
const maxSpares = 8

func (s *spares) find(letter string) *Font {
	font, known := s.found[letter]
	if !known {
		font = s.search(letter)
		s.found[letter] = font
	}
	return font
}

func (s *spares) search(letter string) *Font {
	if s.loaded == nil {
		s.loaded = Fonts{Emoji()}
	}
	if font := s.loaded.withLetter(letter); font != nil {
		return font
	}
	for _, footprint := range s.candidates(letter) {
		if s.tried[footprint.Location] || len(s.tried) >= maxSpares {
			continue
		}
		s.tried[footprint.Location] = true
		font, err := load(footprint.Location)
		if err == nil && font.has(letter) {
			s.loaded = append(s.loaded, font)
			return font
		}
	}
	return nil
}

// candidates returns the system's fonts that list a letter, the best first.
func (s *spares) candidates(letter string) (all []fontscan.Footprint) {
	for _, footprint := range systemFonts() {
		lacks := func(r rune) bool { return !isIgnorable(r) && !footprint.Runes.Contains(r) }
		// Apple's last resort has a box for every letter.
		if !strings.ContainsFunc(letter, lacks) && !strings.Contains(footprint.Family, "lastresort") {
			all = append(all, footprint)
		}
	}
	region := regionOf(s.lang, letter)
	slices.SortFunc(all, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(faults(a, region), faults(b, region)), cmp.Compare(a.Family, b.Family))
	})
	return all
}

// regional has parts of the names of the fonts that draw Chinese characters as each region does.
var regional = map[string][]string{
	"ja":      {"jp", "yugothic", "meiryo", "msgothic", "hiraginosans", "hiraginokaku", "ipa"},
	"ko":      {"kr", "malgun", "sdgothic", "nanum"},
	"zh":      {"sc", "yahei", "simsun", "wenquanyi"},
	"zh-hant": {"tc", "jhenghei", "mingliu"},
}

func regionOf(lang, letter string) string {
	first := []rune(letter)[0]
	switch base, variant, _ := strings.Cut(lang, "-"); {
	case unicode.In(first, unicode.Hiragana, unicode.Katakana), base == "ja":
		return "ja"
	case unicode.Is(unicode.Hangul, first), base == "ko":
		return "ko"
	case base == "zh" && slices.Contains([]string{"hant", "tw", "hk"}, variant):
		return "zh-hant"
	}
	return "zh"
}

// faults weighs what makes a font less fit for a worksheet.
func faults(f fontscan.Footprint, region string) (weight int) {
	isNamed := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool {
			return strings.HasSuffix(f.Family, part) || len(part) > 2 && strings.Contains(f.Family, part)
		})
	}
	for _, fault := range []bool{ // the gravest first
		isNamed("unifont", "emoji"),
		f.Aspect.Style != gotext.StyleNormal || f.Aspect.Weight != gotext.WeightNormal,
		!isNamed(regional[region]...) || !f.Runes.Contains('一'),
		isNamed("mono"),
		!isNamed("sans"),
	} {
		weight *= 2
		if fault {
			weight++
		}
	}
	return weight
}

// systemFonts keeps its index in the user's cache folder, since making it can take seconds.
var systemFonts = sync.OnceValue(func() []fontscan.Footprint {
	quiet := log.New(io.Discard, "", 0)
	cache, err := os.UserCacheDir()
	if err != nil || os.MkdirAll(filepath.Join(cache, "hangman"), 0o700) != nil {
		cache, _ = os.MkdirTemp("", "hangman-fonts") // as for a service with no home
		defer os.RemoveAll(cache)
	}
	found, _ := fontscan.SystemFonts(quiet, filepath.Join(cache, "hangman")) // with none, a letter is named as missing
	return found
})

// files has the bytes of each font file for as long as some document uses them. One can have tens of megabytes.
var files struct {
	sync.Mutex
	byPath map[string]weak.Pointer[[]byte]
}

func load(at fontscan.Location) (*Font, error) {
	files.Lock()
	defer files.Unlock()
	file := files.byPath[at.File].Value()
	if file == nil {
		data, err := os.ReadFile(at.File)
		if err != nil {
			return nil, err
		}
		if files.byPath == nil {
			files.byPath = map[string]weak.Pointer[[]byte]{}
		}
		file = &data
		files.byPath[at.File] = weak.Make(file)
	}
	font, err := parseAt(*file, int(at.Index))
	if err == nil {
		font.file = file
	}
	return font, err
}
