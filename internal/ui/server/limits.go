package server

import (
	"fmt"
	"math"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// maxBody holds the largest pitch many times over.
	maxBody = 64 << 10
	// maxImport holds a match of about 9,000 events.
	maxImport = 4 << 20
	// maxMessage holds any action.
	maxMessage = 4 << 10
	// profileChanges is for one address in 10 minutes. A class that edits pitches stays below it.
	profileChanges = 5000
	// announcementsPerBot is for a minute, and twice what playfield connect sends.
	announcementsPerBot = 12
)

// Limits keep one client from spoiling a site for the others. Rates may be
// used up in one burst. docs/hosts/hosting.md gives the reasons for the defaults.
type Limits struct {
	Requests    int // From one address in 10 seconds, WebSocket messages included.
	NewMatches  int // From one address in 10 minutes.
	Guesses     int // Wrong codes and ids from one address in 10 minutes.
	Passwords   int // Wrong ones from one address in 10 minutes.
	Reviews     int // From one address in 10 minutes.
	Sockets     int // From one address at once.
	AllSockets  int // From everybody at once.
	OpenMatches int // Unfinished, for one player.
	Bots        int // Waiting to think, before new matches with bots are refused.
	OutsideBots int // Connected at once.
	BotMatches  int // In play for one outside bot, before more are refused.
}

// DefaultLimits are well above what a school class behind one address needs.
func DefaultLimits() Limits {
	return Limits{
		Requests: 10_000, NewMatches: 1000, Guesses: 200, Passwords: 20, Reviews: 400,
		Sockets: 500, AllSockets: 20_000, OpenMatches: 500, Bots: 200, OutsideBots: 20, BotMatches: 100,
	}
}

type quotas struct {
	requests, matches, guesses, passwords, reviews, profiles, announcements *quota

	limits     Limits
	mu         sync.Mutex
	sockets    map[string]int
	allSockets int
}

func newQuotas(limits Limits) *quotas {
	return &quotas{
		requests:      &quota{count: limits.Requests, period: 10 * time.Second, code: "too-fast", what: "requests"},
		matches:       &quota{count: limits.NewMatches, period: 10 * time.Minute, code: "too-fast", what: "new matches"},
		guesses:       &quota{count: limits.Guesses, period: 10 * time.Minute, code: "too-many-guesses", what: "wrong codes"},
		passwords:     &quota{count: limits.Passwords, period: 10 * time.Minute, code: "too-many-passwords", what: "wrong passwords"},
		reviews:       &quota{count: limits.Reviews, period: 10 * time.Minute, code: "too-fast", what: "reviews"},
		profiles:      &quota{count: profileChanges, period: 10 * time.Minute, code: "too-fast", what: "changes of profiles"},
		announcements: &quota{count: announcementsPerBot * limits.OutsideBots, period: time.Minute, code: "too-fast", what: "announcements of bots"},
		limits:        limits, sockets: map[string]int{},
	}
}

// takeSocket counts a socket in, until release is called.
func (q *quotas) takeSocket(address string) (release func(), refused *Problem) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.sockets[address] >= q.limits.Sockets || q.allSockets >= q.limits.AllSockets {
		return nil, newProblem(http.StatusTooManyRequests, "too-many-sockets", "too many connections are open; close one, or poll the events")
	}
	q.sockets[address]++
	q.allSockets++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.allSockets--
		if q.sockets[address]--; q.sockets[address] == 0 {
			delete(q.sockets, address)
		}
	}, nil
}

// quota is a token bucket for each address.
type quota struct {
	count      int
	period     time.Duration
	code, what string

	mu sync.Mutex
	// A bucket that lies unused for a period is full again, so two generations
	// of them are all that need be remembered.
	buckets, older map[string]*rate.Limiter
	renewed        time.Time
}

type reservation struct {
	*rate.Reservation
	at time.Time
}

func (r reservation) refund() { r.CancelAt(r.at) }

func (q *quota) take(address string) *Problem {
	_, refused := q.reserve(address)
	return refused
}

func (q *quota) reserve(address string) (reservation, *Problem) {
	// Held until the refund: a limiter keeps the token of a refusal that another has overtaken.
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	r := reservation{q.bucket(address, now).ReserveN(now, 1), now}
	wait := r.DelayFrom(now)
	if wait == 0 {
		return r, nil
	}
	r.refund()
	refused := newProblem(http.StatusTooManyRequests, q.code,
		fmt.Sprintf("too many %s from this address: the limit is %d in %s", q.what, q.count, q.period))
	refused.RetryAfter = int(math.Ceil(wait.Seconds()))
	return r, refused
}

func (q *quota) bucket(address string, now time.Time) *rate.Limiter {
	if now.Sub(q.renewed) > q.period {
		q.buckets, q.older, q.renewed = map[string]*rate.Limiter{}, q.buckets, now
	}
	if q.buckets[address] == nil {
		q.buckets[address] = q.older[address]
	}
	if q.buckets[address] == nil {
		q.buckets[address] = rate.NewLimiter(rate.Limit(float64(q.count)/q.period.Seconds()), q.count)
	}
	return q.buckets[address]
}
