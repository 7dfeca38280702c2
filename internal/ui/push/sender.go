// Package push sends the outbox's notices by Web Push. It is all that connects out of a server, besides the store.
package push

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"golang.org/x/sync/errgroup"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/words"
)

const (
	pollEvery = 2 * time.Second
	// lookAgain is how long a notice waits for somebody who has its match in sight.
	lookAgain = 20 * time.Second
	// keptFor is how long a push service holds a message for a device that is off.
	keptFor           = 24 * time.Hour
	batchSize, atOnce = 256, 32
	// recordSize pads every message to one length, which holds the longest names.
	recordSize = 3072
	// projectURL is whom a push service is told to contact, if the site has no HTTPS address.
	projectURL = "https://github.com/playfield/playfield"
)

// retries has the wait after each attempt; after the last, the notice is dropped. Each outlasts an attempt, so no other server sends meanwhile.
var retries = []time.Duration{time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, time.Minute}

var (
	errGone    = errors.New("the subscription has ended")
	errRefused = errors.New("the push service refuses the message")
)

// Sender empties the outbox. Any number of servers may run one on the same database.
type Sender struct {
	store   *sqlstore.Store
	club    *club.Club
	log     *slog.Logger
	client  *http.Client
	contact string
	words   map[string]*words.Catalogue
}

// NewSender takes the site's public address, which may be nil.
func NewSender(store *sqlstore.Store, c *club.Club, site *url.URL, log *slog.Logger) *Sender {
	s := &Sender{store: store, club: c, log: log, client: newClient(), contact: projectURL}
	if site != nil && site.Scheme == "https" {
		s.contact = site.String()
	}
	return s
}

// Start sends notices until stop is called, which waits for those in hand.
func (s *Sender) Start() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for poll := time.Tick(pollEvery); ctx.Err() == nil; {
			if !s.sendDue(ctx, time.Now) {
				select {
				case <-ctx.Done():
				case <-poll:
				}
			}
		}
	}()
	return func() {
		cancel()
		<-done
	}
}

// sendDue deals with one batch, and reports whether another should follow at once.
func (s *Sender) sendDue(ctx context.Context, now func() time.Time) (more bool) {
	due, err := s.store.DueNotices(ctx, now(), batchSize)
	if err != nil {
		s.log.Debug("the outbox cannot be read", "error", err)
	}
	if len(due) > 0 && s.words == nil {
		s.words = catalogues()
	}
	var failed atomic.Bool
	var sending errgroup.Group
	sending.SetLimit(atOnce)
	for _, n := range due {
		if ctx.Err() != nil {
			break
		}
		sending.Go(func() error {
			// A message that was cut off might have arrived, and would be sent again.
			if err := s.settle(context.WithoutCancel(ctx), n, now); err != nil {
				failed.Store(true)
				s.log.Warn("a notice was not sent", "error", err)
			}
			return nil
		})
	}
	_ = sending.Wait() // Each has logged its own error.
	return len(due) == batchSize && !failed.Load()
}

// settle drops, postpones or sends a notice, by how its match and its person stand now.
func (s *Sender) settle(ctx context.Context, n notice.Notice, now func() time.Time) error {
	if n.Player == "" || n.Attempts >= len(retries) {
		return s.store.DropNotice(ctx, n)
	}
	person, err := s.store.PersonOf(ctx, n.Player)
	if err != nil {
		return err
	}
	found, err := s.club.Inbox.Find(ctx, person.Players, n.Match)
	if err != nil {
		return err
	}
	if len(found) == 0 || !stillTrue(n.Kind, found[0]) {
		return s.store.DropNotice(ctx, n)
	}
	switch looking, err := s.club.Hall.Looking(ctx, person.Players, n.Match); {
	case err != nil:
		return err
	case looking && n.Kind == notice.Result:
		return s.store.DropNotice(ctx, n)
	case looking:
		_, err := s.store.PostponeNotice(ctx, n, now().Add(lookAgain), n.Attempts)
		return err
	}
	message := compose(cmp.Or(s.words[n.To.Language], s.words["en"]), n, found[0])
	if message.Badge, err = s.countAwaited(ctx, person.Players); err != nil {
		return err
	}
	return s.attempt(ctx, n, message, now())
}

func (s *Sender) countAwaited(ctx context.Context, players []string) (count int, err error) {
	page, err := s.club.Inbox.Page(ctx, players, false, "", club.PageLength)
	for _, l := range page.Matches {
		if l.IsAwaited() {
			count++
		}
	}
	return count, err
}

// attempt schedules the next attempt first. That claims the notice, and leaves nothing to do after a failure.
func (s *Sender) attempt(ctx context.Context, n notice.Notice, m Message, now time.Time) error {
	claimed, err := s.store.PostponeNotice(ctx, n, now.Add(retries[n.Attempts]), n.Attempts+1)
	if !claimed {
		return err
	}
	switch err = s.post(ctx, n.To, m); {
	case errors.Is(err, errGone):
		err = s.store.Unsubscribe(ctx, n.To.Endpoint)
	case err != nil && !errors.Is(err, errRefused):
		return err
	}
	return errors.Join(err, s.store.DropNotice(ctx, n))
}

func (s *Sender) post(ctx context.Context, to notice.Subscription, m Message) error {
	key, err := Key(ctx, s.store)
	if err != nil {
		return err
	}
	body, err := json.Marshal(m)
	if err != nil {
		return err
	}
	// A later message replaces one of its topic that still waits. The service must not learn a match's id from it.
	topic := sha256.Sum256([]byte(to.Auth + m.Match))
	response, err := webpush.SendNotificationWithContext(ctx, body,
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256DH}},
		&webpush.Options{
			HTTPClient: s.client, Subscriber: s.contact, VAPIDPublicKey: key.Public, VAPIDPrivateKey: key.Private,
			RecordSize: recordSize, TTL: int(keptFor.Seconds()), Topic: base64.RawURLEncoding.EncodeToString(topic[:24]),
		})
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err // The endpoint is a secret, and stays out of the log.
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	switch status, host := response.StatusCode, response.Request.URL.Host; {
	case status < http.StatusMultipleChoices:
		return nil
	case status == http.StatusNotFound, status == http.StatusGone:
		return errGone
	case status == http.StatusTooManyRequests, status >= http.StatusInternalServerError:
		return fmt.Errorf("%s answers %d", host, status)
	default:
		return fmt.Errorf("%w: %s answers %d", errRefused, host, status)
	}
}
