package notices_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/notices"
)

func TestEveryNoticeIsPrintedWholeUnderItsName(t *testing.T) {
	var printed strings.Builder
	if err := notices.Print(&printed); err != nil {
		t.Fatal(err)
	}
	// By its name here, the file that each notice must equal.
	sources := map[string]string{"hangman.txt": filepath.Join("..", "..", "LICENSE")}
	for name := range strings.FieldsSeq("cuss dejavu naughty-words scowl unicode-cldr wordnet") {
		sources[name+".txt"] = name + ".txt"
	}
	for name, source := range sources {
		text, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(printed.String(), "==== "+name+" ====\n\n"+string(text)) {
			t.Errorf("%s is not printed as %s", source, name)
		}
	}
}

func TestAFailureToWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := notices.Print(writer); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
