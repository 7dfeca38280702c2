package push

import (
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/postgrestest"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

const ada, bo = "ada", "bo"

// scene is one server whose sender reaches only the test's service, and reads a clock that the test sets.
type scene struct {
	*testing.T
	*Sender
	service *service
	ahead   time.Duration
}

func newScene(t *testing.T) *scene {
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	check.NoError(t, err)
	return sceneOn(t, store, newService(t))
}

func sceneOn(t *testing.T, store *sqlstore.Store, to *service) *scene {
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	c := club.Open(store, 0, log)
	t.Cleanup(func() {
		c.Close()
		_ = store.Close()
	})
	s := &scene{T: t, Sender: NewSender(store, c, nil, log), service: to}
	s.client.Transport = to.transport()
	return s
}

func (s *scene) subscribe(player, name, language string) {
	check.NoError(s.T, s.store.Subscribe(s.Context(), player, s.service.subscription(player, name, language)))
}

func (s *scene) act(id, player string, verb match.Verb) table.View {
	t, err := s.club.Hall.Open(s.Context(), id)
	check.NoError(s.T, err)
	view, err := t.Act(s.Context(), player, match.Action{Seq: t.Match().Seq, Action: verb, Name: "Bo"})
	check.NoError(s.T, err)
	return view
}

var request = match.Request{
	Game: "aeroplane", Options: "first=blue", Players: map[string]string{"blue": "me", "green": "open"}, Names: map[string]string{"blue": "Ada"},
}

// begin returns a match in which Ada's turn has just begun.
func (s *scene) begin() string {
	view, err := s.club.Hall.Create(s.Context(), ada, request)
	check.NoError(s.T, err)
	return s.act(view.ID, bo, match.Join).ID
}

func (s *scene) pass(wait time.Duration) {
	s.ahead += wait
	s.sendDue(s.Context(), func() time.Time { return time.Now().Add(s.ahead) })
}

func (s *scene) wantAfter(wait time.Duration, want ...string) {
	s.Helper()
	s.pass(wait)
	var titles []string
	for _, m := range s.service.take() {
		titles = append(titles, m.Title)
	}
	slices.Sort(titles)
	check.Equal(s.T, fmt.Sprint("the notices after ", s.ahead), titles, want)
}

func (s *scene) wantEmptyOutbox() {
	s.Helper()
	due, err := s.store.DueNotices(s.Context(), time.Now().AddDate(1, 0, 0), 9)
	check.NoError(s.T, err)
	check.Equal(s.T, "the notices in the outbox", len(due), 0)
}

func TestEachKindOfNoticeArrivesOnceInItsDevicesWords(t *testing.T) {
	s := newScene(t)
	s.begin()
	s.wantEmptyOutbox()
	s.subscribe(ada, "", "en")
	id := s.begin()
	s.pass(notice.Delay)
	check.Equal(t, "the message", s.service.take(), []Message{{"Your turn", "Aeroplane Chess · Bo", id, ada, 2}})

	check.NoError(t, s.store.JoinPersons(t.Context(), ada, "tablet"))
	s.subscribe("tablet", "Ada", "pl")
	s.act(id, ada, match.Roll)
	s.wantAfter(0)
	s.act(s.begin(), bo, match.Resign)
	s.wantAfter(0, "Ada: Wygrywasz!", "You win!")

	s.subscribe(bo, "", "en")
	asked := s.begin()
	s.act(asked, ada, match.Draw)
	s.wantAfter(0, "Ada offers a draw.", "Ada: Twoja kolej", "Your turn")
	invitation := request
	invitation.Invite = map[string]match.PastSeat{"green": {Match: id, Seat: "green"}}
	_, err := s.club.Invitations.Create(t.Context(), ada, invitation)
	check.NoError(t, err)
	s.wantAfter(0, "Ada invites you to play")
	s.wantEmptyOutbox()
}

func TestTheBadgeCountsATurnInASeatAtAnothersDevice(t *testing.T) {
	s := newScene(t)
	forThree := request
	forThree.Options, forThree.Players = "first=yellow", map[string]string{"blue": "me", "green": "open", "yellow": "open"}
	view, err := s.club.Hall.Create(t.Context(), ada, forThree)
	check.NoError(t, err)
	at, err := s.club.Hall.Open(t.Context(), view.ID)
	check.NoError(t, err)
	check.NoError(t, at.JoinFor(t.Context(), bo, bo, match.Action{Action: match.Join, Seat: "green"}))
	check.NoError(t, at.JoinFor(t.Context(), bo, "cy", match.Action{Action: match.Join, Seat: "yellow"}))
	count, err := s.countAwaited(t.Context(), []string{"cy"})
	check.NoError(t, err)
	check.Equal(t, "Cy's badge", count, 1)
}

func TestTheLongestNamesFitAMessage(t *testing.T) {
	s := newScene(t)
	name := strings.Repeat("<", match.MaxName) // JSON writes it in six bytes.
	long := Message{Title: name + name + strings.Repeat("я", 60), Body: name + name + name + strings.Repeat("я", 30), Profile: strings.Repeat("a", 64)}
	check.NoError(t, s.post(t.Context(), s.service.subscription(ada, "", "ru"), long))
	check.Equal(t, "the message", s.service.take(), []Message{long})
}

func TestANoticeWaitsWhileItsPersonLooksAndLapsesWithItsCause(t *testing.T) {
	s := newScene(t)
	s.subscribe(ada, "", "en")
	stop := s.club.Hall.Look(ada, s.begin())
	s.wantAfter(notice.Delay)
	s.wantAfter(time.Hour)
	stop()
	s.wantAfter(lookAgain, "Your turn")

	s.act(s.begin(), ada, match.Resign)
	seen := s.act(s.begin(), bo, match.Resign).ID
	check.NoError(t, s.club.Inbox.MarkSeen(t.Context(), []string{ada}, seen))
	s.wantAfter(0)
	stop = s.club.Hall.Look(ada, "")
	s.act(s.begin(), bo, match.Resign)
	s.wantAfter(0)
	stop()
	s.wantEmptyOutbox()
}

func TestFailuresAreRetriedWithinBounds(t *testing.T) {
	for status, want := range map[int]struct{ attempts, later int }{
		http.StatusServiceUnavailable: {5, 1}, http.StatusTooManyRequests: {5, 1},
		http.StatusBadRequest: {1, 1}, http.StatusTemporaryRedirect: {1, 1},
		http.StatusGone: {1, 0}, http.StatusNotFound: {1, 0},
	} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			s := newScene(t)
			s.subscribe(ada, "", "en")
			s.service.answer(status)
			s.begin()
			s.wantAfter(notice.Delay, "Your turn")
			s.wantAfter(0)
			for range 6 {
				s.pass(3 * time.Hour)
			}
			check.Equal(t, "the attempts", 1+len(s.service.take()), want.attempts)
			s.wantEmptyOutbox()
			s.begin()
			s.pass(0)
			check.Equal(t, "the attempts at the next notice", len(s.service.take()), want.later)
		})
	}
}

func TestServersThatShareADatabaseSendEachNoticeOnceWithOneKey(t *testing.T) {
	cluster := postgrestest.Start(t)
	t.Cleanup(cluster.Close)
	database, to := cluster.NewDatabase(t), newService(t)
	start := func() *scene {
		store, err := sqlstore.OpenPostgres(t.Context(), database)
		check.NoError(t, err)
		return sceneOn(t, store, to)
	}
	first := start()
	first.subscribe(ada, "", "en")
	var want, got []string
	for range 10 {
		want = append(want, first.begin())
	}
	var racing sync.WaitGroup
	for _, s := range []*scene{start(), start()} {
		racing.Go(func() { s.pass(notice.Delay) })
	}
	racing.Wait()
	first.pass(time.Hour)
	for _, m := range to.take() {
		got = append(got, m.Match)
	}
	check.Equal(t, "the matches told of", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	key, err := Key(t.Context(), first.store)
	check.NoError(t, err)
	check.Equal(t, "the keys", to.signers, map[string]bool{key.Public: true})
}

func TestARatedMatchAgainstABotTellsOfItsTurn(t *testing.T) {
	s := newScene(t)
	s.subscribe(ada, "", "en")
	for _, rated := range []bool{false, true} {
		view, err := s.club.Hall.Create(t.Context(), ada, match.Request{
			Game: "football", Options: "first=away", Pace: match.PaceDays, Rated: rated, TurnSeconds: map[bool]int{true: 86400}[rated],
			Players: map[string]string{"home": "me", "away": "bot:1"},
		})
		check.NoError(t, err)
		opened, err := s.club.Hall.Open(t.Context(), view.ID)
		check.NoError(t, err)
		watcher := opened.Watch(ada)
		for opened.Match().Awaits(ada) != match.AwaitedTurn {
			<-watcher.Woken()
		}
		watcher.Close()
		s.pass(notice.Delay)
		var want []Message
		if rated {
			want = []Message{{"Your turn", s.words["en"].Text("football.name"), view.ID, ada, 1}}
		}
		check.Equal(t, "the messages", s.service.take(), want)
	}
}
