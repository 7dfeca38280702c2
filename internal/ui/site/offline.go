package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	"github.com/playfield/playfield/internal/tools/wasm"
)

// serviceWorkerName never changes, since browsers look there for a new version.
const serviceWorkerName = "service-worker.js"

// withdrawal replaces the service worker of an earlier binary that had an engine, which would serve its old site for ever.
const withdrawal = `skipWaiting();onactivate=()=>registration.unregister()`

func (s *Site) addEngine(worker []byte) error {
	if s.settings.Engine == nil {
		return nil
	}
	module, err := fs.ReadFile(s.settings.Engine, wasm.Module)
	if err != nil {
		return err
	}
	runtime, err := fs.ReadFile(s.settings.Engine, wasm.Runtime)
	s.add(wasm.Module, module)
	s.add("worker.js", slices.Concat(runtime, worker))
	return err
}

// release is one version of the site, as web/src/device/service-worker.ts reads it.
type release struct {
	// Shell is the page. It stands here and not at an address, since hosts and proxies rewrite HTML.
	Shell string `json:"shell"`
	// Pages matches the paths below the site's root that the shell draws.
	Pages string `json:"pages"`
	// Files has each file's hash by its address, in the form of an integrity attribute.
	Files   map[string]string `json:"files"`
	Policy  string            `json:"policy"`
	Version string            `json:"version"`
}

func (s *Site) addServiceWorker(script []byte) error {
	if s.settings.Engine == nil {
		s.serviceWorker = newAsset(".js", []byte(withdrawal))
		return nil
	}
	r := release{Shell: string(s.shell()), Pages: `^/(index\.html)?$`, Files: map[string]string{}}
	if s.host == server {
		r.Pages, r.Policy = pages.String(), ContentPolicy
	}
	for name, address := range s.addresses {
		if !isPreviewPicture(name) {
			hash := s.assets[address].hash
			r.Files[address] = "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
		}
	}
	r.Version = fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(script, r)))
	text, err := json.Marshal(r)
	s.serviceWorker = newAsset(".js", fmt.Appendf(nil, "// %s\nconst release=%s;\n%s", Signature, text, script))
	return err
}

// ContentPolicy lets a page load only the site's own files.
const ContentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
