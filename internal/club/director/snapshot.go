package director

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/matchlog"
)

// Snapshot is a tournament at one seq. It never changes, and works out what all its viewers share only once.
type Snapshot struct {
	*tournament.Tournament
	ID   string
	code string
	// updated is the time of the last event.
	updated time.Time
	// outdated is closed when there is a later snapshot.
	outdated chan struct{}

	public func() tournament.Public
	// PublicJSON is the view without the viewer's part.
	PublicJSON func() ([]byte, error)
}

func newSnapshot(t *tournament.Tournament, id, code string, updated time.Time) *Snapshot {
	s := &Snapshot{Tournament: t, ID: id, code: code, updated: updated, outdated: make(chan struct{})}
	s.public = sync.OnceValue(func() tournament.Public {
		public := t.Public()
		public.ID = id
		if public.Status != tournament.StatusOver {
			public.Code = code
		}
		return public
	})
	s.PublicJSON = sync.OnceValues(func() ([]byte, error) { return json.Marshal(s.public()) })
	return s
}

// View returns the tournament as the person with some players sees it.
func (s *Snapshot) View(players []string) tournament.View {
	return tournament.View{Public: s.public(), You: s.You(players, time.Now())}
}

// running reports whether the tournament needs a server with nobody present.
func (s *Snapshot) running() bool {
	stage := s.stage()
	return stage.Started && !stage.Finished
}

func (s *Snapshot) stage() matchlog.Stage {
	if s.Seq == 0 {
		return matchlog.Stage{}
	}
	status := s.Status()
	return matchlog.Stage{Started: status != tournament.StatusJoining, Finished: status == tournament.StatusOver && len(s.Orders()) == 0}
}
