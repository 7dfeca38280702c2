// Package connect puts an arena's outside program on a site, through /api/v1. It stores
// nothing: the site's inbox says whose turn it is, and a match's events say the rest.
package connect

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/outside"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tools/arena"
)

const (
	// renewal lets one announcement fail without the bot leaving the list.
	renewal    = outside.Lease / 3
	retryAfter = time.Second
	// leaveTime is for taking the bot off the list. If that fails, its lease runs out.
	leaveTime = 2 * time.Second
)

// Config says which program plays where.
type Config struct {
	// Site is the address of the site's front page.
	Site  string
	Token string
	// Password is that of a private site.
	Password string
	// Key is the site's key for bots, if it has one.
	Key  string
	Name string
	// Games is empty for all.
	Games []string

	Player arena.Player
	// Jobs is how many copies of the program may run, and Timeout how long one may take over a reply.
	Jobs    int
	Timeout time.Duration

	// Out takes the news of connections and matches, and Stderr what the program writes to its own.
	Out, Stderr io.Writer
}

type bot struct {
	Config
	site    client
	workers *pool
	log     *log.Logger
	// pitches is a folder for the drawings that the program is told to read.
	pitches string
	// trouble is the last thing that was said of the connection.
	trouble string

	working sync.WaitGroup
	mu      sync.Mutex
	// attended has the matches that a goroutine is attending to, with true if they have changed meanwhile.
	attended map[string]bool
	// ended has the latest matches whose result has been told.
	ended []string
}

// Run plays until ctx ends, or the site turns the bot away.
func Run(ctx context.Context, config Config) error {
	pitches, err := os.MkdirTemp("", "playfield-pitches-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(pitches)
	config.Site = strings.TrimRight(config.Site, "/")
	// A redirect would take the token to an address that its owner did not name.
	stays := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	b := &bot{
		Config: config, site: client{stays, config.Site + "/api/v1", config.Token, config.Password}, pitches: pitches,
		workers: newPool(config), log: log.New(config.Out, "", log.LstdFlags), attended: map[string]bool{},
	}
	defer b.workers.stop()
	defer b.working.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for {
		err := b.stayConnected(ctx)
		switch {
		case ctx.Err() != nil:
			b.leave(ctx)
			return nil
		case refusedFor(err) != "":
			return fmt.Errorf("the site refuses %s: %w", b.Name, err)
		case err.Error() != b.trouble:
			b.trouble = err.Error()
			b.say("not connected, and trying again: %v", err)
		}
		pause(ctx)
	}
}

func pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(retryAfter):
	}
}

// say keeps what a site or a program wrote from steering the terminal.
func (b *bot) say(format string, args ...any) {
	b.log.Print(arena.Printable(fmt.Sprintf(format, args...)))
}

func (b *bot) announce(ctx context.Context) error {
	return b.site.call(ctx, http.MethodPost, "/bots", map[string]any{"name": b.Name, "games": b.Games, "key": b.Key}, nil)
}

func (b *bot) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTime)
	defer cancel()
	_ = b.site.call(ctx, http.MethodDelete, "/bots", nil, nil)
}

// stayConnected follows the inbox until something fails. The matches in hand go on meanwhile.
func (b *bot) stayConnected(ctx context.Context) error {
	if err := b.announce(ctx); err != nil {
		return err
	}
	inbox, err := b.openInbox(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = inbox.CloseNow() }()
	b.trouble = ""
	b.say("connected as %s", b.Name)
	both, connected := errgroup.WithContext(ctx)
	both.Go(func() error { return b.renew(connected, inbox) })
	both.Go(func() error {
		for {
			var news struct {
				club.InboxNews
				Problem *refusal
			}
			if err := wsjson.Read(connected, inbox, &news); err != nil {
				return err
			}
			if news.Problem != nil {
				return news.Problem
			}
			for _, listing := range news.Matches {
				if listing.Awaits == match.AwaitedTurn || listing.Unseen {
					b.attend(ctx, listing.ID)
				}
			}
		}
	})
	return both.Wait()
}

func (b *bot) openInbox(ctx context.Context) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	inbox, _, err := websocket.Dial(ctx, b.site.api+"/inbox/live", &websocket.DialOptions{HTTPClient: b.site.http}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	inbox.SetReadLimit(maxAnswer)
	if err := wsjson.Write(ctx, inbox, map[string]string{"token": b.Token}); err != nil {
		return nil, errors.Join(err, inbox.CloseNow())
	}
	return inbox, nil
}

// renew keeps the bot on the list for as long as its inbox answers.
func (b *bot) renew(ctx context.Context, inbox *websocket.Conn) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(renewal):
		}
		inTime, cancel := context.WithTimeout(ctx, renewal)
		err := inbox.Ping(inTime)
		cancel()
		if err == nil {
			err = b.announce(ctx)
		}
		if err != nil {
			return err
		}
	}
}

// attend has one goroutine do all that a match wants.
func (b *bot) attend(ctx context.Context, id string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	_, busy := b.attended[id]
	b.attended[id] = true
	if busy {
		return
	}
	b.working.Go(func() {
		for b.takeChange(id) {
			(&task{bot: b, id: id}).run(ctx)
		}
	})
}

// isNews is true the first time that it is asked about a match's end, which the inbox may repeat.
func (b *bot) isNews(id string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if slices.Contains(b.ended, id) {
		return false
	}
	b.ended = append(b.ended[max(0, len(b.ended)-club.PageLength):], id)
	return true
}

// takeChange reports whether a match has changed since the last call. If not, nobody attends to it any more.
func (b *bot) takeChange(id string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	changed := b.attended[id]
	b.attended[id] = false
	if !changed {
		delete(b.attended, id)
	}
	return changed
}
