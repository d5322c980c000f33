//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// The manual's stand-ins for what differs from run to run.
const (
	shownAddress = "127.0.0.1:8080"
	shownCode    = "BCDFGH"
)

// unshown has a pattern for the output of each example that neither shows any nor writes a file.
var unshown = map[string]string{
	"hangman serve --lan --open":              `^Serving on http://127\.0\.0\.1:8080\n`,
	"hangman play --words vocabulary.xlsx":    `(?s)_ _ _ _.*Guess: .*The word is (otter|lynx|heron)\.`,
	"hangman duel":                            `^0:0  (_ ){7,} Player 1 to play\.\n`,
	"hangman spell es/animals --hint-lang en": `Letters to copy: á .*\n\nWord 1 of \d+: .+\nSpell it:`,
	"hangman daily":                           `(?s)Daily word, \d{4}-.*_ _ _ _.*To go on: hangman daily`,
	"hangman wordsearch en/animals": `^Animals\n\n(([A-Z] ){7,}[A-Z]\n){8,}\n([a-z]+\n){8,}` +
		`\nAnswer key\n\n([a-z]+ +row \d+, column \d+ .*\n){8,}$`,
}

// A reader types the examples of one page, in order, in a folder that has the files they name.
type reader struct {
	dir         string
	server      string // the address of the server that is running
	code, token string // the latest that a command gave
}

func TestTheManualsExamplesAreTrue(t *testing.T) {
	server := testkit.StartServer(t, "--data", t.TempDir())
	found := 0
	for _, page := range manual() {
		r := newReader(t, strings.TrimPrefix(server.URL, "http://"))
		for _, e := range examplesIn(string(testkit.Must(os.ReadFile(page)))) {
			found++
			t.Run(filepath.Base(page), func(t *testing.T) { r.try(t, e) })
		}
	}
	if found < 15 {
		t.Errorf("found only %d examples", found)
	}
}

func newReader(t *testing.T, server string) *reader {
	r := &reader{dir: t.TempDir(), server: server}
	book := excelize.NewFile()
	if err := book.SetSheetCol("Sheet1", "A1", &[]string{"otter", "lynx", "heron"}); err != nil {
		t.Fatal(err)
	}
	if err := book.SaveAs(filepath.Join(r.dir, "vocabulary.xlsx")); err != nil {
		t.Fatal(err)
	}
	// The reader's browser only notes the address that it was given.
	browser := []byte("#!/bin/sh\necho \"$1\" >opened\n")
	if err := os.WriteFile(filepath.Join(r.dir, "xdg-open"), browser, 0o700); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *reader) try(t *testing.T, e example) {
	t.Log("$", e.command)
	var output string
	switch {
	case strings.HasPrefix(e.command, "hangman serve"):
		output = r.serve(t, e.command)
	case strings.HasPrefix(e.command, "hangman duel"):
		output = r.duel(t, e.command)
	default:
		output = r.run(t, e.command)
	}

	file := flagValue(e.command, "-o|--output")
	if file != "" {
		checkWritten(t, filepath.Join(r.dir, file), e.command)
	}
	switch pattern := unshown[e.command]; {
	case strings.Trim(e.shown, "…\n") != "":
		if !shows(e.shown, output) {
			t.Errorf("the manual shows:\n%s\nbut it prints:\n%s", e.shown, output)
		}
	case pattern != "":
		if !regexp.MustCompile(pattern).MatchString(output) {
			t.Errorf("want output that matches %s, got:\n%s", pattern, output)
		}
	case file == "":
		t.Errorf("nothing checks the result; show it in a console block, or add it to unshown. It prints:\n%s", output)
	}
}

// flagValue returns the word after a flag, or "" if the command does not have the flag.
func flagValue(command, names string) string {
	found := regexp.MustCompile(` (?:` + names + `)[ =](\S+)`).FindStringSubmatch(command)
	if found == nil {
		return ""
	}
	return found[1]
}

// shell prepares a command with no input and no display. If it is a server, it takes a free port.
func (r *reader) shell(t *testing.T, command string) *exec.Cmd {
	actual := strings.NewReplacer(
		shownAddress, r.server,
		"localhost:8080", r.server,
		shownCode, r.code,
		"curl ", "curl --fail --silent --show-error --noproxy '*' ",
	)
	cmd := exec.Command("sh", "-c", "exec "+actual.Replace(command))
	cmd.Dir = r.dir
	cmd.Stderr = t.Output()
	cmd.Env = append(os.Environ(),
		"DISPLAY=",
		"HANGMAN_LISTEN=127.0.0.1:0",
		"HANGMAN_SERVER=http://"+r.server,
		"TOKEN="+r.token,
		"XDG_DATA_HOME="+r.dir,
		"PATH="+r.dir+":"+filepath.Dir(testkit.Binary)+":"+os.Getenv("PATH"),
	)
	return cmd
}

// run runs a command to its end, and returns its output with the manual's stand-ins.
func (r *reader) run(t *testing.T, command string) string {
	out, err := r.shell(t, command).Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if found := regexp.MustCompile(`"token":"([^"]+)`).FindSubmatch(out); found != nil {
		r.token = string(found[1])
	}
	if found := regexp.MustCompile(`/r/(\w+)`).FindSubmatch(out); found != nil {
		r.code = string(found[1])
	}
	output := strings.ReplaceAll(string(out), r.server, shownAddress)
	if r.code != "" {
		output = strings.ReplaceAll(output, r.code, shownCode)
	}
	return output
}

// runUntilStopped starts a command, calls use with its first line, and then stops it with SIGTERM.
// It returns all of the output.
func runUntilStopped(t *testing.T, cmd *exec.Cmd, wantStatus int, use func(firstLine string)) string {
	out := bufio.NewReader(testkit.Must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	kill := func() { _ = cmd.Process.Kill() }
	defer time.AfterFunc(2*testkit.Patience, kill).Stop()
	t.Cleanup(func() {
		kill()
		_ = cmd.Wait()
	})

	firstLine, err := out.ReadString('\n')
	if err != nil {
		t.Fatalf("it printed no line: %v", cmd.Wait())
	}
	use(firstLine)

	_ = cmd.Process.Signal(syscall.SIGTERM)
	rest := testkit.Must(io.ReadAll(out))
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() != wantStatus {
		t.Errorf("got %v, want exit status %d", cmd.ProcessState, wantStatus)
	}
	return firstLine + string(rest)
}

// serve checks that a server opens a room, and does what its flags ask.
func (r *reader) serve(t *testing.T, command string) string {
	var notices bytes.Buffer
	cmd := r.shell(t, command)
	cmd.Stderr = io.MultiWriter(cmd.Stderr, &notices)
	var address string
	output := runUntilStopped(t, cmd, 0, func(greeting string) {
		address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
		if address == "" {
			t.Fatalf("it gave no address: %s", greeting)
		}
		checkRoomLink(t, "http://"+address, flagValue(command, "--public-url"))
		if strings.Contains(command, " --open") {
			testkit.Eventually(t, "the browser opens the desk", func() bool {
				opened, _ := os.ReadFile(filepath.Join(r.dir, "opened"))
				return strings.HasPrefix(string(opened), "http://"+address+"/desk#desk.")
			})
		}
	})
	forPhones := strings.Contains(output, "On phones") || strings.Contains(notices.String(), "on no network")
	if strings.Contains(command, " --lan") && !forPhones {
		t.Errorf("it said nothing about phones:\n%s", output)
	}
	return strings.ReplaceAll(output, address, shownAddress)
}

func checkRoomLink(t *testing.T, server, public string) {
	c := testkit.Must(client.New(server))
	defer c.HTTP.CloseIdleConnections()
	room, err := c.Host(t.Context(), protocol.Setup{Words: protocol.Words{List: "en/animals"}})
	if err != nil {
		t.Fatalf("it cannot open a room: %v", err)
	}
	if !strings.HasPrefix(room.Link, public) || !strings.Contains(room.Link, "/r/") {
		t.Errorf("a room has the link %s", room.Link)
	}
}

// duel checks that a duel opens its three windows.
func (r *reader) duel(t *testing.T, command string) string {
	const interrupted = 130
	xgb.Logger.SetOutput(io.Discard)
	display, _ := testkit.StartDisplay(t)
	cmd := r.shell(t, command)
	cmd.Env = append(cmd.Env, "DISPLAY="+display)
	return runUntilStopped(t, cmd, interrupted, func(string) {
		conn := testkit.Must(xgb.NewConnDisplay(display))
		defer conn.Close()
		want := []string{"Hangman: Manager", "Hangman: Player 1", "Hangman: Player 2"}
		testkit.Eventually(t, "three windows open", func() bool { return slices.Equal(windowTitles(conn), want) })
	})
}

// windowTitles returns the sorted titles on a display that has no window manager.
func windowTitles(conn *xgb.Conn) []string {
	const property = "_NET_WM_NAME"
	atom := testkit.Must(xproto.InternAtom(conn, false, uint16(len(property)), property).Reply()).Atom
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	var titles []string
	for _, window := range testkit.Must(xproto.QueryTree(conn, root).Reply()).Children {
		title, err := xproto.GetProperty(conn, false, window, atom, xproto.AtomAny, 0, 64).Reply()
		if err == nil && len(title.Value) > 0 {
			titles = append(titles, string(title.Value))
		}
	}
	slices.Sort(titles)
	return titles
}

// checkWritten checks that a command wrote a file of the kind that its name says, with something in it to see.
func checkWritten(t *testing.T, file, command string) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	defer os.Remove(file) // so that it cannot pass for a later example's
	if strings.HasPrefix(command, "hangman export") {
		if sign := map[string]string{".html": "<main>", ".zip": "imsmanifest.xml"}[filepath.Ext(file)]; !strings.Contains(string(data), sign) {
			t.Fatalf("%s lacks %s", filepath.Base(file), sign)
		}
		return
	}
	if _, err := testkit.ReadPicture(filepath.Ext(file), data); err != nil {
		t.Fatalf("%s: %v", filepath.Base(file), err)
	}

	copies, _ := strconv.Atoi(flagValue(command, "--copies"))
	if filepath.Ext(file) == ".pdf" && copies > 0 {
		text := testkit.Must(exec.Command(testkit.Need(t, "pdftotext"), file, "-").Output())
		sheets := len(regexp.MustCompile(`(?m)^\f?Name\b`).FindAll(text, -1))
		if sheets != copies {
			t.Errorf("%d sheets have a line for a name, want %d", sheets, copies)
		}
	}
}
