package store_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

// A shelf is in its third format. The first called a word's text "w", and the second had it in lower case.
type shelf struct {
	Seed  int64  `json:"seed"`
	Words []word `json:"words"`
	count int
}

type word struct {
	Text string `json:"text"`
}

func (s *shelf) Restore() error {
	if s.Seed < 0 {
		return errors.New("the secret quokka is wrong")
	}
	s.count = len(s.Words)
	return nil
}

var shelfKind = store.Kind{Name: "list", Upgrades: []store.Upgrade{
	store.Member("words", store.Each(func(word store.Object) (store.Object, error) {
		word.Rename("w", "text")
		return word, nil
	})),
	store.Member("words", store.Each(func(word store.Object) (store.Object, error) {
		if word.Text("text") == "quokka" {
			return nil, errors.New("quokka cannot be upgraded")
		}
		return word, store.Edit(word, "text", func(text string) (string, error) { return strings.ToUpper(text), nil })
	})),
}}

// shelfOf returns a table whose record "a" is stored as the given JSON.
func shelfOf(t *testing.T, data string) *store.Table[shelf] {
	t.Helper()
	db := store.NewMemory()
	wantError(t, db.Put(t.Context(), write("list/a", 0, 1, data)), nil)
	return &store.Table[shelf]{Store: db, Kind: shelfKind}
}

func wantStored(t *testing.T, table *store.Table[shelf], want string) {
	t.Helper()
	got := testkit.Must(table.Store.Get(t.Context(), keyOf("list/a"), 0)).Data
	if string(got) != want {
		t.Errorf("the store has %s, want %s", got, want)
	}
}

func rewrite(s *shelf) (*shelf, error) {
	if s == nil {
		return &shelf{}, nil
	}
	return new(*s), nil
}

func TestEachFormatTakesOnlyTheStepsAfterIt(t *testing.T) {
	for stored, want := range map[string]string{
		`{"format":1,"value":{"words":[{"w":"cat"}]}}`:              "CAT",
		`{"format":2,"value":{"words":[{"text":"cat","w":"dog"}]}}`: "CAT",
		`{"format":3,"value":{"words":[{"text":"cat"}]}}`:           "cat",
	} {
		got := testkit.Must(shelfOf(t, stored).Get("a"))
		if got.count != 1 || got.Words[0].Text != want {
			t.Errorf("%s gives %+v, want %s", stored, got, want)
		}
	}
}

func TestAnOldRecordIsRewrittenOnlyAtItsNextChange(t *testing.T) {
	// The seed is too large for a float64, which would round it.
	const old = `{"format":1,"value":{"seed":9007199254740993,"words":[{"w":"cat"}]}}`
	table := shelfOf(t, old)
	testkit.Must(table.Get("a"))
	wantStored(t, table, old)
	testkit.Must(table.Apply("a", rewrite))
	wantStored(t, table, `{"format":3,"value":{"seed":9007199254740993,"words":[{"text":"CAT"}]}}`)
}

func TestAnUpgradeSkipsWhatIsMissing(t *testing.T) {
	for value, want := range map[string]int{`{}`: 0, `{"words":null}`: 0, `{"words":[{},null]}`: 2} {
		got := testkit.Must(shelfOf(t, `{"format":1,"value":`+value+`}`).Get("a"))
		if got.count != want {
			t.Errorf("%s gives %+v", value, got)
		}
	}
}

func TestAnUnreadableRecordIsRefusedAndLeftAsItIs(t *testing.T) {
	const (
		damaged = "the saved list is damaged"
		tooNew  = "cannot open the saved list: it has format version 4, and this release reads up to 3; upgrade to open it"
	)
	for stored, want := range map[string]string{
		`{"format":4,"value":{}}`:                       tooNew,
		`{"format":4,"value":"of another shape"}`:       tooNew,
		`{"format":3,"value":{"words":[{"text":"quokka`: damaged,
		`{"value":{}}`:                                    damaged,
		`{"format":-1,"value":{}}`:                        damaged,
		`{"format":"3","value":{}}`:                       damaged,
		`{"format":3}`:                                    damaged,
		`{"format":3,"value":null}`:                       damaged,
		`{"format":1,"value":null}`:                       damaged,
		`{"format":3,"value":{"seed":"quokka"}}`:          damaged,
		`{"format":3,"value":{"seed":-1}}`:                damaged,
		`{"format":1,"value":[]}`:                         damaged,
		`{"format":1,"value":{"words":7}}`:                damaged,
		`{"format":1,"value":{"words":[{"w":"quokka"}]}}`: damaged,
	} {
		table := shelfOf(t, stored)
		_, readErr := table.Get("a")
		_, changeErr := table.Apply("a", rewrite)
		deleteErr := table.Delete("a", func(*shelf) error { return nil })
		for _, err := range []error{readErr, changeErr, deleteErr, table.Create("a", &shelf{})} {
			if !errors.As(err, new(store.Unreadable)) || err.Error() != want {
				t.Errorf("%s: got %v, want %s", stored, err, want)
			}
		}
		wantStored(t, table, stored)
	}
}
