package wordlist

import (
	"cmp"
	"strconv"
	"strings"
)

var ankiHeader = pattern(`^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)`)

func isAnki(text string) bool {
	first, _, _ := strings.Cut(sampleOf(text), "\n")
	return ankiHeader().MatchString(first)
}

// parseAnki reads a text export whose header lines describe the columns.
func parseAnki(text string, o Options) (*table, error) {
	t := &table{exact: true, options: o}
	var separator, names string
	for isAnki(text) {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		m := ankiHeader().FindStringSubmatch(line)
		switch key, value := m[1], m[2]; key {
		case "separator":
			separator = ankiSeparator(value)
		case "html":
			t.html = strings.HasPrefix(value, "true")
		case "columns":
			names = value
		case "deck":
			t.title = clean(value, false)
		default:
			if n, err := strconv.Atoi(strings.Trim(value, " \t,;")); err == nil && strings.HasSuffix(key, "column") {
				t.ignored = append(t.ignored, n-1)
			}
		}
	}
	if separator == "" {
		best, _ := chooseWay(text, Options{Column: "1"})
		separator = cmp.Or(best.separator, "\t")
	}
	for cells := range splitRows(names, separator, nil) {
		for _, name := range cells {
			t.names = append(t.names, clean(name, false))
		}
	}
	return t, t.addText(text, delimited(separator))
}

func ankiSeparator(value string) string {
	named := map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
	return cmp.Or(named[strings.ToLower(strings.Trim(value, " \t,;"))], value)
}
