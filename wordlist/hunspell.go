package wordlist

import (
	"strconv"
	"strings"
)

var morphology = pattern(` +[a-z][a-z]:\S`)

// isHunspell is true of a count followed by about that many words, or by words with flags.
func isHunspell(text string) bool {
	first, rest, _ := strings.Cut(text, "\n")
	first, _, _ = strings.Cut(strings.TrimSpace(first), " #")
	n, err := strconv.Atoi(first)
	if err != nil {
		return false
	}
	lines := strings.Count(strings.TrimSpace(rest), "\n") + 1
	return n >= lines*9/10 && n <= lines*11/10 || share(sampleLines(rest), func(line string) bool {
		_, flags, _ := strings.Cut(line, "/")
		return flags != strings.ToLower(flags) || hasDigit(flags)
	}) > 0.1
}

// parseHunspell reads the stems of a .dic file. It does not apply the affixes.
// Given the path of an .aff file, it leaves out the stems that are marked as no words.
func parseHunspell(text, affixPath string) (*table, error) {
	bans := readBans(affixPath)
	var banned skipped
	t := &table{exact: true}
	_, text, _ = strings.Cut(text, "\n")
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		word, _, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		if strings.Contains(word, ":") {
			word = morphology().Split(word, 2)[0]
		}
		word, flags, _ := strings.Cut(strings.ReplaceAll(word, `\/`, "\x00"), "/")
		if bans.covers(flags) {
			banned.add(word)
			continue
		}
		if err := t.add(strings.ReplaceAll(word, "\x00", "/")); err != nil {
			return nil, err
		}
	}
	banned.report(t, "", "notice.no_words")
	return t, nil
}
