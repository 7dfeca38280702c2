package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/site"
)

const (
	bodyTimeout = 30 * time.Second
	// maxLargeBodies is for all addresses. It is several times one's share, so that a slow sender holds up nobody.
	maxLargeBodies = 4 * placesPerAddress
)

func isDataRoute(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, "/api/") || strings.HasPrefix(r.URL.Path, "/site/")
}

// guard refuses what no route should see.
func (s *server) guard(next http.Handler) http.Handler {
	crossOrigin := http.NewCrossOriginProtection()
	if s.PublicURL != nil {
		_ = crossOrigin.AddTrustedOrigin(s.PublicURL.Scheme + "://" + s.PublicURL.Host) // It has an origin's form.
	}
	guarded := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", site.ContentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		who := caller{address: s.addressOf(r), token: tokenOf(r), password: r.Header.Get(passwordHeader)}
		refused := readBody(w, r)
		if refused == nil {
			refused = s.checkOrigin(r, crossOrigin)
		}
		// A foreign page must not use up the requests of the person who is looking at it.
		if refused == nil {
			refused = s.quotas.requests.take(who.address)
		}
		if refused != nil {
			writeProblem(w, refused)
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, who)))
	})
	return s.queueLargeBodies(guarded)
}

// queueLargeBodies keeps uploads from filling the memory, since a record takes many times its size while it is read.
func (s *server) queueLargeBodies(next http.Handler) http.Handler {
	var queues addressQueues
	inHand := make(chan struct{}, maxLargeBodies)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if bodyLimit(r) == maxBody || 0 <= r.ContentLength && r.ContentLength <= maxBody {
			next.ServeHTTP(w, r)
			return
		}
		ctx := context.WithValue(r.Context(), callerKey{}, caller{address: s.addressOf(r)})
		_ = queues.run(ctx, func() error { // It fails only if the caller has gone.
			inHand <- struct{}{}
			defer func() { <-inHand }()
			next.ServeHTTP(w, r)
			return nil
		})
	})
}

func bodyLimit(r *http.Request) int64 {
	switch r.URL.Path {
	case recordsPath, reviewPath:
		return record.MaxSize
	case importPath:
		return maxImport
	}
	return maxBody
}

// readBody takes any body as JSON, as curl and Windows editors send it.
func readBody(w http.ResponseWriter, r *http.Request) *Problem {
	if r.ContentLength == 0 {
		return nil
	}
	deadlines := http.NewResponseController(w)
	_ = deadlines.SetReadDeadline(time.Now().Add(bodyTimeout))
	limit := bodyLimit(r)
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return newProblem(http.StatusRequestEntityTooLarge, "too-big", fmt.Sprintf("a body has at most %d bytes", limit))
	}
	if err != nil {
		return newProblem(http.StatusBadRequest, "bad-request", "the body could not be read")
	}
	_ = deadlines.SetReadDeadline(time.Time{})
	r.Body = io.NopCloser(bytes.NewReader(bytes.TrimPrefix(body, []byte("\uFEFF"))))
	r.Header.Set("Content-Type", "application/json")
	return nil
}

func (s *server) checkOrigin(r *http.Request, crossOrigin *http.CrossOriginProtection) *Problem {
	if !s.answersTo(r.Host) && !isProbe(r) {
		return newProblem(http.StatusMisdirectedRequest, "unknown-host",
			fmt.Sprintf("this server does not answer to the name %.100q; start it with --public-url to allow it", r.Host))
	}
	// Only following a link may come from elsewhere. The library lets every GET
	// through, a WebSocket's too, so it is asked about a POST.
	followsLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
	if !followsLink && crossOrigin.Check(&http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}) != nil {
		return newProblem(http.StatusForbidden, "foreign-origin", "pages of other sites may not use this server")
	}
	return nil
}

// localSuffixes end the names that no stranger can register.
var localSuffixes = []string{".localhost", ".local", ".lan", ".home.arpa", ".internal"}

// answersTo stops a foreign page that points its own name at this machine.
func (s *server) answersTo(host string) bool {
	name := strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
	if _, err := netip.ParseAddr(name); err == nil || !strings.Contains(name, ".") {
		return true
	}
	return s.PublicURL != nil && strings.EqualFold(name, s.PublicURL.Hostname()) ||
		slices.ContainsFunc(localSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}
