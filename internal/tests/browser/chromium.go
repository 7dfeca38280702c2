package browser

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var errNoChromium = errors.New("these tests need Chromium: install it, or name its program in PLAYFIELD_CHROMIUM")

var stopChromium = func() {}

// BrowserOptions may be set before the browser starts.
var BrowserOptions []chromedp.ExecAllocatorOption

// chromium starts the one browser that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU,
		// Each profile's window would start more processes to draw its address bar, which nobody sees.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,"+
			"WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"+
			"BackForwardCache,RenderDocument,PaintHolding"),
		// Fewer processes pass fewer messages, which is much of the work on two cores.
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-audio-output", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+HostName+" 127.0.0.1, MAP "+SecureHostName+" 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium does not start as root without it.
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, BrowserOptions...)...)
	browser, _ := chromedp.NewContext(allocator)
	stopChromium = func() {
		_ = chromedp.Cancel(browser)
		stop()
	}
	return browser, chromedp.Do(browser)
})

func findChromium() (string, error) {
	if named := os.Getenv("PLAYFIELD_CHROMIUM"); named != "" {
		return exec.LookPath(named)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoChromium
}

func NeedChromium(t *testing.T) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests take minutes, and -short is set")
	}
	browser, err := chromium()
	if errors.Is(err, errNoChromium) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	Must(t, err)
	return browser
}

// Main runs a package's tests, and then stops the browser.
func Main(m *testing.M) {
	m.Run()
	stopChromium()
}
