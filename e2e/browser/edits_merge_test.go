//go:build linux

package browser

import (
	"fmt"
	"os"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func TestMergingLists(t *testing.T) {
	t.Parallel()
	s, p := newSite(t), testkit.StartBrowser(t, testkit.Desktop)
	p.Open(s.url + "/nowhere")
	script := string(testkit.Must(os.ReadFile("testdata/merge.js")))
	p.Eval(`import("/static/merge.js").then(module => { ` + script + "\n; window.checks = mergeChecks(module) })")

	for _, test := range []struct{ base, mine, theirs, want string }{
		{"cat, dog", "cat=purrs, dog", "cat, dog=barks", "cat=purrs, dog=barks |"},
		{"cat, dog", "cat, owl, dog", "yak, cat, dog, emu", "yak, cat, owl, dog, emu |"},
		{"cat, dog, owl", "dog, owl", "cat, dog", "dog |"},
		{"cat, dog, owl", "cat, dog=barks, owl", "owl, dog, cat", "owl, dog=barks, cat |"},
		{"cat, dog, owl", "owl, cat, dog", "cat, emu, dog, owl", "owl, cat, emu, dog |"},
		{"chta, dog", "chta=purrs, dog", "chat, dog", "chat=purrs, dog |"},
		{"cat, dog", "cat, dog=barks", "cat, emu", "cat, dog=barks, emu | removed"},
		{"cat, dog", "dog", "cat=purrs, dog", "cat=purrs, dog | removed"},
		{"cat=pet", "cat=purrs", "cat=mews", "cat=purrs / mews | hint"},
		{"cat=pet", "cat=purrs", "cat", "cat=purrs |"},
		{"cat=pet", "cats=pet", "kitten=pet", "cats=pet, kitten=pet | word"},
		{"cat", "cat, owl=hoots", "cat, Owl=wise", "cat, owl=hoots / wise | hint"},
	} {
		got := p.Eval(fmt.Sprintf("checks.example(%q, %q, %q)", test.base, test.mine, test.theirs))
		if got != test.want {
			t.Errorf("%q, changed to %q and to %q, gives %q, want %q", test.base, test.mine, test.theirs, got, test.want)
		}
	}
	if fault := p.Eval("checks.properties(3000)"); fault != "" {
		t.Error(fault)
	}
}
