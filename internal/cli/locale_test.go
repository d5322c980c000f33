package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/hangman/hangman/figure"
)

// run runs the program in a folder of its own, and returns its output and its errors together.
func run(t *testing.T, input, command string) (string, int) {
	t.Helper()
	var out strings.Builder
	status := Run(strings.Fields(command), strings.NewReader(input), &out, &out)
	return out.String(), status
}

func isolate(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("HANGMAN_DATA", "δεδομένα")
	t.Setenv(localeVariable, "")
	t.Setenv("DISPLAY", "")
}

func TestWhoChoosesTheLanguage(t *testing.T) {
	isolate(t)
	t.Setenv("LC_ALL", "es_ES.UTF-8") // it counts only on a terminal
	for _, c := range []struct{ variable, command, want string }{
		{"", "stats", "Played:"},
		{"", "stats --locale es", "Jugadas:"},
		{"", "--locale es_MX.UTF-8 stats", "Jugadas:"},
		{"es", "stats", "Jugadas:"},
		{"es", "stats --locale en", "Played:"},
		{"es", "stats --locale C", "Played:"},
		{"es", "wordsearch --word sol", "Solución"},
		{"es", "stats --help", "Show your wins"},
		{"es", "stats --json", `{"won":0,`},
		{"es", "classic --word sol", "Let's play Hangman!"},
		{"es", "classic --nonsense", "unknown flag"},
		{"es", "wordfind", "enter size for square:"},
		{"es", "draw --parts 9", "cannot be"},
		{"", "classic --word sol --locale es", "¡Juguemos al ahorcado!"},
		{"", "wordfind --locale es", "escribe el tamaño"},
		{"", "play --lives 0 --locale es", `--lives no puede ser "0"`},
		{"", "play --nonsense --locale=es", "opción desconocida: --nonsense"},
		{"", "plya --locale es", `¿querías decir "play"?`},
		{"", "stats --locale eu", `no translation into "eu", so this is English; --locale takes ar, cs, `},
		{"eu", "stats", "Played:"},
		{"", "stats --locale spanish", `--locale cannot be "spanish"; use a language's code`},
	} {
		t.Setenv(localeVariable, c.variable)
		if out, _ := run(t, "", c.command); !strings.Contains(out, c.want) {
			t.Errorf("with %q, %s: %q is not in:\n%s", c.variable, c.command, c.want, out)
		}
	}
}

func TestTheLocaleIsNoSettingOfASavedGame(t *testing.T) {
	isolate(t)
	run(t, "s\n", "play --name lunes --word sol")
	out, status := run(t, "", "play --name lunes --locale es")
	if status != 0 || !strings.Contains(out, "Guardada. Para seguir") || strings.Contains(out, "hangman:") {
		t.Errorf("status %d, and:\n%s", status, out)
	}
}

func TestNoParsersWordsReachAPerson(t *testing.T) {
	isolate(t)
	for command, want := range map[string]string{
		"play --min-length x":             `--min-length cannot be "x"; use a whole number`,
		"play --plain=maybe":              `--plain cannot be "maybe"; use true or false`,
		"serve --rate-limit fast":         `--rate-limit cannot be "fast"; use a number`,
		`serve --trusted-proxy a"b`:       `--trusted-proxy cannot be "a\"b"; put commas between its values, and no quotes`,
		"play -é":                         `unknown flag: -é; see "hangman play --help"`,
		"play -d":                         `flag needs an argument: -d; see "hangman play --help"`,
		"play ---x":                       `bad flag syntax: ---x; see "hangman play --help"`,
		"words a b":                       `words takes one argument, and was given 2; see "hangman words --help"`,
		"join http://localhost/r/BCD two": `join takes one argument, and was given 2; see "hangman join --help"`,
	} {
		if out, status := run(t, "", command); status != exitUsage || out != "hangman: "+want+"\n" {
			t.Errorf("%s: status %d and %q, want %q", command, status, out, want)
		}
	}
}

// exactWords are what a person must type as it is, and so what no locale changes.
var exactWords = regexp.MustCompile(`hangman|play|games|--[a-z-]+|"el"|` + strings.Join(figure.Themes(), "|"))

func TestCommandsSayNothingPastTheCatalog(t *testing.T) {
	isolate(t)
	if err := os.WriteFile("λίστα", []byte("Λέξεις:\n\nγάτα\nγάτα\n123\nσκύλος\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	english := regexp.MustCompile(`[A-Za-z]{2,}`)
	for _, c := range [][2]string{
		{"play --word γάτα --review", "γ\nγ\nω\n7\n\n?\nγάτα\n"},
		{"play --word γάτα --lives 1", "?\nω\n"},
		{"play --words λίστα --name 1", "γάτα\nσκύλος\nγάτα\nσκύλος\n"},
		{"play --name 1 --lives 3", ""},
		{"play --ask", "\nγάτα\nω\n"},
		{"play --word γάτα --words λίστα", ""},
		{"play --theme τίγρης", ""},
		{"play λίστα", ""},
		{"classic --word γάτα", "γγ\n7\nб\nω\nω\nγ\nα\nτ\n"},
		{"classic --word γάτα", ""},
		{"games", ""},
		{"games remove 2", ""},
		{"stats", ""},
		{"guess --words λίστα", "0\n4\nτι\n9\n0\n0\n0\n0\n0\n0\n0\n\n"},
		{"solve ____ --words λίστα", ""},
		{"solve __ --words λίστα", ""},
		{"solve --score λίστα --words λίστα", ""},
		{"words λίστα", ""},
		{"words τίποτα", ""},
		{"words .", ""},
		{"wordsearch λίστα --secret ψάρι --message γεια --clues --count 9", ""},
		{"wordsearch λίστα --size 2", ""},
		{"wordsearch λίστα -o πουθενά/α", ""},
		{"wordsearch λίστα --font λίστα", ""},
		{"wordfind --grid τίποτα", ""},
		{"draw", "7\n1\n0\n"},
	} {
		out, _ := run(t, c[1], c[0]+" --locale en-XA")
		if found := english.FindAllString(exactWords.ReplaceAllString(out, ""), 9); out == "" || found != nil {
			t.Errorf("%s says %q:\n%s", c[0], found, out)
		}
	}
}
