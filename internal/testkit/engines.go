//go:build linux

package testkit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// An Engine is a browser other than Chromium, with one page.
type Engine struct {
	t testing.TB
	// Open goes to an address.
	Open func(url string)
	// try returns the value of an expression as text, or "" if it fails.
	try func(script string) string
	// act performs the actions of one WebDriver input source.
	act func(source object)
}

type object = map[string]any

// Await waits until an expression is neither empty nor false, and returns it.
func (e *Engine) Await(script string) (value string) {
	e.t.Helper()
	Eventually(e.t, script, func() bool {
		value = e.try("String((" + script + ") ?? '')")
		return value != "" && value != "false"
	})
	return value
}

// Click clicks the middle of the element that an expression gives.
func (e *Engine) Click(element string) {
	e.t.Helper()
	const middle = `(el => { el.scrollIntoView({block: "nearest"}); const b = el.getBoundingClientRect();
		return b.width > 0 && Math.round(b.x + b.width/2) + " " + Math.round(b.y + b.height/2) })`
	var x, y int
	Must(fmt.Sscan(e.Await(middle+"("+element+")"), &x, &y))
	e.act(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}})
}

// Type presses keys.
func (e *Engine) Type(keys string) {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	e.act(object{"type": "key", "id": "keyboard", "actions": actions})
}

// startDriver runs a program that listens on a free port of loopback, with all its children, until the test ends.
func startDriver(t testing.TB, command func(port int) *exec.Cmd) (address string) {
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))
	address = listener.Addr().String()
	Must(0, listener.Close())
	cmd := command(listener.Addr().(*net.TCPAddr).Port)
	cmd.Env = append(append(os.Environ(), "HOME="+t.TempDir()), cmd.Env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	Must(0, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended by itself
		_ = cmd.Wait()
	})
	Eventually(t, cmd.Path+" listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return address
}

// StartFirefox drives Firefox by WebDriver BiDi, which it speaks with no driver in between.
func StartFirefox(t testing.TB) *Engine {
	profile := t.TempDir()
	// A proxy that is not there keeps Firefox from calling its makers. Loopback goes past a proxy.
	const settings = `user_pref("network.proxy.type", 1);
		user_pref("network.proxy.socks", "127.0.0.1"); user_pref("network.proxy.socks_port", 9);`
	Must(0, os.WriteFile(profile+"/user.js", []byte(settings), 0o600))
	address := startDriver(t, func(port int) *exec.Cmd {
		return exec.Command(Need(t, "firefox-esr"), "--headless", "--no-remote", "--profile", profile,
			"--remote-debugging-port", fmt.Sprint(port))
	})
	var conn *websocket.Conn
	Eventually(t, "Firefox takes a connection", func() bool {
		conn, _, _ = websocket.Dial(t.Context(), "ws://"+address+"/session", nil) //nolint:bodyclose // the library closes it
		return conn != nil
	})
	type result struct {
		Contexts []struct{ Context string }
		Result   struct{ Value string }
	}
	call := func(method string, params object) result {
		ctx, cancel := context.WithTimeout(t.Context(), 2*Patience)
		defer cancel()
		var reply struct{ Result result }
		Must(0, wsjson.Write(ctx, conn, object{"id": 1, "method": method, "params": params}))
		Must(0, wsjson.Read(ctx, conn, &reply))
		return reply.Result
	}
	call("session.new", object{"capabilities": object{}})
	page := call("browsingContext.getTree", object{}).Contexts[0].Context
	return &Engine{
		t: t,
		Open: func(url string) {
			call("browsingContext.navigate", object{"context": page, "url": url, "wait": "complete"})
		},
		try: func(script string) string {
			params := object{"expression": script, "target": object{"context": page}, "awaitPromise": false}
			return call("script.evaluate", params).Result.Value
		},
		act: func(source object) {
			call("input.performActions", object{"context": page, "actions": []object{source}})
		},
	}
}

// StartWebKit drives the engine of Safari, as GTK has it, on an X server of its own.
func StartWebKit(t testing.TB) *Engine {
	display, _ := StartDisplay(t)
	address := startDriver(t, func(port int) *exec.Cmd {
		cmd := exec.Command(Need(t, "WebKitWebDriver"), "--host=127.0.0.1", fmt.Sprint("--port=", port))
		cmd.Env = []string{"DISPLAY=" + display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "no_proxy=127.0.0.1"}
		return cmd
	})
	post := func(path string, params object) (value json.RawMessage) {
		client := http.Client{Timeout: 2 * Patience}
		reply, err := client.Post("http://"+address+path, "application/json", bytes.NewReader(Must(json.Marshal(params))))
		if err != nil {
			t.Fatal(err)
		}
		defer reply.Body.Close()
		var body struct{ Value json.RawMessage }
		Must(0, json.NewDecoder(reply.Body).Decode(&body))
		return body.Value
	}
	var session struct{ SessionID string }
	opened := post("/session", object{"capabilities": object{}})
	if json.Unmarshal(opened, &session) != nil || session.SessionID == "" {
		t.Fatalf("WebKit does not start: %s", opened)
	}
	path := "/session/" + session.SessionID
	return &Engine{
		t:    t,
		Open: func(url string) { post(path+"/url", object{"url": url}) },
		try: func(script string) (value string) {
			_ = json.Unmarshal(post(path+"/execute/sync", object{"script": "return " + script, "args": []any{}}), &value)
			return value // a failure is an object, and leaves it empty
		},
		act: func(source object) { post(path+"/actions", object{"actions": []object{source}}) },
	}
}
