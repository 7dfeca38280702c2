//go:build linux

package engines

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"testing"
)

const toolbarHeight = 40

// webKit speaks W3C WebDriver to WebKitGTK, which needs a display.
type webKit struct{ url string }

func startWebKit(t *testing.T) driver {
	t.Helper()
	program := find(t, "webkit2gtk-driver", "WebKitWebDriver")
	browser := find(t, "webkit2gtk-driver", "/usr/lib/*/webkit2gtk-4.*/MiniBrowser", "/usr/libexec/webkit2gtk-4.*/MiniBrowser")
	display := newProcess(t)
	display.start(nil, find(t, "xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x900x24")

	port := freePort(t)
	env := []string{"DISPLAY=:" + display.await(`(?m)^(\d+)\n`), "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "DBUS_SESSION_BUS_ADDRESS=disabled:",
		// With no graphics card, plain drawing is far cheaper than emulated OpenGL.
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1"}
	newProcess(t).start(env, program, "--host=127.0.0.1", fmt.Sprint("--port=", port))
	w := &webKit{fmt.Sprint("http://127.0.0.1:", port)}
	until(t, func() error { return w.call(http.MethodGet, "/status", nil, nil) })

	var session struct{ SessionID string }
	options := object{"binary": browser, "args": []string{"--automation"}}
	must(t, w.call(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{"webkitgtk:browserOptions": options}}}, &session))
	w.url += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.call(http.MethodDelete, "", nil, nil) })
	must(t, w.call(http.MethodPost, "/window/rect", object{"width": width, "height": height + toolbarHeight}, nil))
	return w
}

// freePort is needed since WebKitWebDriver cannot choose a port and say which.
func freePort(t *testing.T) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (w *webKit) call(method, path string, parameters object, result any) error {
	var body []byte
	if parameters != nil {
		body, _ = json.Marshal(parameters)
	}
	request, err := http.NewRequest(method, w.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s %s", method, path, response.Status, reply.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

func (w *webKit) open(url string) error {
	return w.call(http.MethodPost, "/url", object{"url": url}, nil)
}

func (w *webKit) evaluate(script string) (text string, err error) {
	err = w.call(http.MethodPost, "/execute/sync", object{"script": "return " + script, "args": []any{}}, &text)
	return text, err
}

func (w *webKit) perform(actions []object) error {
	return w.call(http.MethodPost, "/actions", object{"actions": actions}, nil)
}
