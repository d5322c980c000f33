package terminal

import (
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

func playing(t *testing.T, word string, width, height int) player {
	host := testkit.PrivateRoom(t, protocol.Settings{}, word)
	p := show(t, &Game{Seat: ui.Local(host, message.English)}, message.English)
	p.width, p.height = width, height
	return p
}

const largeBlank = "━━━━━━━"

func TestTheWordIsLargeOnlyWhereItFitsAndCanBeRead(t *testing.T) {
	for _, c := range []struct {
		word          string
		width, height int
		want          bool
	}{
		{"rabbit", 80, 24, false},
		{"rabbit", 80, 30, true},
		{"rabbit", 40, 50, false},
		{"hippopotamus", 80, 30, false},
		{"hippopotamus", 120, 30, true},
		{"polar bear cub", 80, 40, true},
		{"выдра", 80, 30, true},
		{"γάτα", 80, 30, true},
		{"さくら", 160, 50, false},
		{"كتاب", 160, 50, false},
		{"किताब", 160, 50, false},
	} {
		p := playing(t, c.word, c.width, c.height)
		screen := p.keys()
		if strings.Contains(screen, largeBlank) != c.want || !strings.Contains(screen, "_ ") {
			t.Errorf("%+v:\n%s", c, screen)
		}
		for _, key := range p.top().(*Game).view.Board.Keys {
			if c.want && !strings.Contains(screen, " "+key.Upper+" ") {
				t.Errorf("%+v lost the key %s", c, key.Upper)
			}
		}
	}
}

func TestLargeLettersShowOnlyWhatIsUncovered(t *testing.T) {
	if one, other := playing(t, "ox", 80, 30).keys("o"), playing(t, "on", 80, 30).keys("o"); one != other {
		t.Errorf("the hidden letter shows:\n%s\n%s", one, other)
	}
	screen := playing(t, "ox", 80, 30).keys("o", "ctrl+g")
	if !strings.Contains(screen, largeBlank+"  ╍") || !strings.Contains(screen, "o x") {
		t.Errorf("the missed letter is not marked:\n%s", screen)
	}
}

func TestNoTwoLargeLettersLookAlike(t *testing.T) {
	for _, lang := range []string{"en", "es", "de", "fr", "pl", "cs", "sv", "tr", "el", "ru", "uk"} {
		alphabet := testkit.Must(hangman.NewAlphabet(lang)).Strict()
		for _, size := range sizesFor(lang, nil) {
			seen := map[string]string{}
			for _, key := range alphabet.Keys() {
				capital := alphabet.Upper(key)
				if !canEnlarge(capital) {
					continue
				}
				drawn := strings.Join(largeLetter{capital, size}.blocks(), "\n")
				if other := seen[drawn]; other != "" && other != capital || strings.TrimSpace(drawn) == "" {
					t.Errorf("%s and %q at %+v are:\n%s", capital, other, size, drawn)
				}
				seen[drawn] = capital
			}
		}
	}
}
