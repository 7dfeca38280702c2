//go:build linux

package engines

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefoxPreferences keep it on loopback, and from starting processes that no page needs.
const firefoxPreferences = `
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.newtabpage.enabled", false);
`

// firefox speaks WebDriver BiDi, for which Firefox needs no driver.
type firefox struct {
	socket *websocket.Conn
	tab    string
	lastID int
}

func startFirefox(t *testing.T) driver {
	t.Helper()
	program := find(t, "firefox-esr", "firefox-esr", "firefox")
	p := newProcess(t)
	must(t, os.WriteFile(filepath.Join(p.home, "user.js"), []byte(firefoxPreferences), 0o600))
	p.start([]string{"MOZ_CRASHREPORTER_DISABLE=1"}, program, "--headless", "--no-remote", "--profile", p.home, "--remote-debugging-port=0", "about:blank")
	socket, _, err := websocket.Dial(t.Context(), p.await(`BiDi listening on (ws://\S+)\n`)+"/session", nil) //nolint:bodyclose // Dial closes it.
	must(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)

	f := &firefox{socket: socket}
	must(t, f.call("session.new", object{"capabilities": object{}}, nil))
	var tab struct{ Context string }
	must(t, f.call("browsingContext.create", object{"type": "tab"}, &tab))
	f.tab = tab.Context
	must(t, f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}}, nil))
	return f
}

// call takes the next message for the answer, since no events are subscribed to.
func (f *firefox) call(method string, parameters object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": parameters}); err != nil {
		return err
	}
	var reply struct {
		Error, Message string
		Result         json.RawMessage
	}
	switch err := wsjson.Read(ctx, f.socket, &reply); {
	case err != nil:
		return fmt.Errorf("%s: %w", method, err)
	case reply.Error != "":
		return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Result, result)
}

func (f *firefox) open(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "interactive"}, nil)
}

func (f *firefox) evaluate(script string) (string, error) {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": false}, &reply)
	if reply.ExceptionDetails != nil {
		return "", fmt.Errorf("%s: %s", script, reply.ExceptionDetails.Text)
	}
	return reply.Result.Value, err
}

func (f *firefox) perform(actions []object) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": actions}, nil)
}
