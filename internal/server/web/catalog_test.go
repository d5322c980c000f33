package web_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server/web"
)

var (
	// A call of t has a literal id, and its arguments, if any, in a literal object.
	callStart   = regexp.MustCompile(`\bt\("`)
	wholeCall   = regexp.MustCompile(`\bt\("([^"]+)"(?:, \{([^{}]*)\})?\)`)
	argument    = regexp.MustCompile(`(?:^|,)\s*(\w+)`)
	namedGroup  = regexp.MustCompile(`\b(?:named|namedChoices)\("([^"]+)"`)
	placeholder = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)
	imported    = regexp.MustCompile(`(?:from |await import\()"([^"]+)"`)
)

// scripts returns the text of every script by its path.
func scripts(t *testing.T) map[string]string {
	shared, _ := filepath.Glob("static/*.js")
	pages, _ := filepath.Glob("static/pages/*.js")
	all := map[string]string{}
	for _, path := range append(shared, pages...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.ToSlash(path)] = string(text)
	}
	return all
}

// captured returns what a pattern's group matches in a text, sorted and without repeats.
func captured(pattern *regexp.Regexp, text string) []string {
	var all []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// argumentsOf returns the names of the arguments that a text needs. One with plural forms needs n.
func argumentsOf(forms message.Forms) []string {
	templates := slices.Collect(maps.Values(forms))
	if len(forms) > 1 {
		templates = append(templates, "{{.n}}")
	}
	return captured(placeholder, strings.Join(templates, " "))
}

// loadedBy returns a page's script and all that it may import, by path.
func loadedBy(all map[string]string, first string) map[string]string {
	loaded := map[string]string{}
	for waiting := []string{first}; len(waiting) > 0; waiting = waiting[1:] {
		name := waiting[0]
		if _, isKnown := loaded[name]; isKnown {
			continue
		}
		loaded[name] = all[name]
		for _, other := range captured(imported, all[name]) {
			waiting = append(waiting, path.Join(path.Dir(name), other))
		}
	}
	return loaded
}

func TestEachPageHasTheTextsOfItsScripts(t *testing.T) {
	s, all := newSite(t), scripts(t)
	for address, script := range web.Pages() {
		texts := s.textsAt(address)
		ids := slices.Collect(maps.Keys(texts))
		for name, text := range loadedBy(all, "static/pages/"+script+".js") {
			for _, id := range captured(wholeCall, text) {
				if texts[id] == nil {
					t.Errorf("%s uses %s, which %s is not served", name, id, address)
				}
			}
			for _, group := range captured(namedGroup, text) {
				if !slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(id, group+".") }) {
					t.Errorf("%s chooses from the group %s, which %s is not served", name, group, address)
				}
			}
		}
	}
}

func TestScriptsGiveEachTextItsArguments(t *testing.T) {
	texts := newSite(t).allTexts()
	total := 0
	for path, script := range scripts(t) {
		calls := wholeCall.FindAllStringSubmatch(script, -1)
		total += len(calls)
		if started := len(callStart.FindAllString(script, -1)); started != len(calls) {
			t.Errorf("%s has %d calls of t whose arguments are not written out", path, started-len(calls))
		}
		for _, call := range calls {
			id, given := call[1], captured(argument, call[2])
			if texts[id] == nil {
				t.Errorf("%s uses %s, which pages are not served", path, id)
			} else if needed := argumentsOf(texts[id]); !slices.Equal(given, needed) {
				t.Errorf("%s gives %s the arguments %q, and it needs %q", path, id, given, needed)
			}
		}
	}
	if total < 100 {
		t.Errorf("found only %d calls", total)
	}
}

func TestEveryGroupThatAScriptChoosesFromIsServed(t *testing.T) {
	ids := slices.Collect(maps.Keys(newSite(t).allTexts()))
	groups := captured(namedGroup, strings.Join(slices.Collect(maps.Values(scripts(t))), "\n"))
	if len(groups) < 10 {
		t.Errorf("found only the groups %q", groups)
	}
	for _, group := range groups {
		if !slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(id, group+".") }) {
			t.Errorf("pages are served no text of the group %s", group)
		}
	}
}

func TestEveryChoiceHasAText(t *testing.T) {
	s := newSite(t)
	c := s.catalog()
	c.Texts = s.allTexts()
	var presets []string
	for _, preset := range c.Presets {
		presets = append(presets, preset.Name, preset.Name+".about")
	}
	for group, names := range map[string][]string{
		"bot": c.Bots, "name.level": c.Bots, "theme": c.Themes, "shape": c.Shapes, "level": c.Levels, "preset": presets,
	} {
		if len(names) == 0 {
			t.Errorf("there is no %s to choose", group)
		}
		for _, name := range names {
			if c.Texts[group+"."+name] == nil {
				t.Errorf("pages are not served %s.%s", group, name)
			}
		}
	}
}

// Scripts fill in plain arguments, and know nothing else of Go's templates.
func TestScriptsCanFillInEveryLanguage(t *testing.T) {
	s := newSite(t)
	english := s.allTexts()
	for _, tag := range s.catalog().Locales {
		texts := s.allTexts("Accept-Language", tag)
		for id, source := range english {
			if texts[id]["other"] == "" {
				t.Errorf("%s: %s has no general form", tag, id)
			}
			for _, template := range texts[id] {
				if strings.Contains(placeholder.ReplaceAllString(template, ""), "{{") {
					t.Errorf("%s: %s has more than arguments: %s", tag, id, template)
				}
			}
			for _, name := range argumentsOf(texts[id]) {
				if !slices.Contains(argumentsOf(source), name) {
					t.Errorf("%s: %s needs the argument %s, which no script gives", tag, id, name)
				}
			}
		}
	}
}

func TestVisitorsLoadNoTextsOfCommands(t *testing.T) {
	const id = "terminal.quit"
	if message.English.Texts()[id] == nil {
		t.Fatalf("%s is gone; name another text", id)
	}
	if newSite(t).catalog().Texts[id] != nil {
		t.Errorf("pages are served %s", id)
	}
}

var encodedWords = map[string]struct {
	encoding encoding.Encoding
	word     string
}{
	"utf-8":        {unicode.UTF8, "żółw"},
	"utf-16":       {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "żółw"},
	"windows-1250": {charmap.Windows1250, "wąż"},
	"windows-1251": {charmap.Windows1251, "выдра"},
	"windows-1252": {charmap.Windows1252, "cœur"},
	"windows-1253": {charmap.Windows1253, "Άλογο"},
	"windows-1254": {charmap.Windows1254, "ağaç"},
	"windows-1255": {charmap.Windows1255, "שלום"},
	"windows-1256": {charmap.Windows1256, "كتاب"},
	"windows-1257": {charmap.Windows1257, "ąžuolas"},
	"windows-1258": {charmap.Windows1258, "đưa"},
	"windows-874":  {charmap.Windows874, "แมว"},
	"iso-8859-1":   {charmap.ISO8859_1, "forêt"},
	"iso-8859-2":   {charmap.ISO8859_2, "wąż"},
	"iso-8859-3":   {charmap.ISO8859_3, "ĉevalo"},
	"iso-8859-4":   {charmap.ISO8859_4, "kaķis"},
	"iso-8859-5":   {charmap.ISO8859_5, "выдра"},
	"iso-8859-6":   {charmap.ISO8859_6, "كتاب"},
	"iso-8859-7":   {charmap.ISO8859_7, "Άλογο"},
	"iso-8859-8":   {charmap.ISO8859_8, "שלום"},
	"iso-8859-9":   {charmap.ISO8859_9, "ağaç"},
	"iso-8859-10":  {charmap.ISO8859_10, "čuoŋga"},
	"iso-8859-11":  {charmap.Windows874, "แมว"}, // the two have the same letters
	"iso-8859-13":  {charmap.ISO8859_13, "ąžuolas"},
	"iso-8859-14":  {charmap.ISO8859_14, "dŵr"},
	"iso-8859-15":  {charmap.ISO8859_15, "cœur"},
	"iso-8859-16":  {charmap.ISO8859_16, "pește"},
	"koi8-r":       {charmap.KOI8R, "выдра"},
	"koi8-u":       {charmap.KOI8U, "їжак"},
	"ibm866":       {charmap.CodePage866, "выдра"},
	"macintosh":    {charmap.Macintosh, "forêt"},
	"shift_jis":    {japanese.ShiftJIS, "ねこ"},
	"euc-jp":       {japanese.EUCJP, "ねこ"},
	"iso-2022-jp":  {japanese.ISO2022JP, "ねこ"},
	"gb18030":      {simplifiedchinese.GB18030, "熊猫"},
	"big5":         {traditionalchinese.Big5, "熊貓"},
	"euc-kr":       {korean.EUCKR, "고양이"},
}

func TestEachEncodingOfTheMenuReadsAFile(t *testing.T) {
	s := newSite(t)
	offered := slices.Sorted(slices.Values(s.catalog().Encodings))
	if want := slices.Sorted(maps.Keys(encodedWords)); !slices.Equal(offered, want) {
		t.Errorf("the menu has %q, want %q", offered, want)
	}
	for name, sample := range encodedWords {
		file, err := sample.encoding.NewEncoder().Bytes([]byte(sample.word + "\n"))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		upload, _ := json.Marshal(map[string]any{"file": file, "encoding": name})
		reply := s.send("POST /api/v1/lists/read", string(upload))
		if reply.Code != http.StatusOK || !strings.Contains(reply.Body.String(), `"word":"`+sample.word+`"`) {
			t.Errorf("%s in %s was read as %s", sample.word, name, reply.Body)
		}
	}
}
