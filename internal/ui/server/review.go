package server

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/play/review"
)

// The routes whose body is a record file.
const (
	recordsPath = "/site/records"
	reviewPath  = "/site/review"
)

type shownReplay struct {
	Text    string                  `json:"text"`
	Start   spot                    `json:"start"`
	Moves   []shownMove             `json:"moves"`
	Players map[string]table.Sitter `json:"players"`
	Result  *table.Result           `json:"result,omitempty"`
}

func readReplay(r *http.Request) (record.Replay, error) {
	read, err := record.Parse(r.Body)
	if err == nil {
		err = review.CheckLength(read)
	}
	if err != nil {
		return record.Replay{}, err
	}
	return read.Replay()
}

func (s *server) serveReplay(w http.ResponseWriter, r *http.Request) {
	if refused := s.quotas.reviews.take(callerOf(r.Context()).address); refused != nil {
		writeProblem(w, refused)
		return
	}
	var body any
	if replay, err := readReplay(r); err != nil {
		body = faultyBy(err)
	} else {
		body = showReplay(replay)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // It fails only if the page has gone.
}

func showReplay(replay record.Replay) shownReplay {
	shown := shownReplay{
		Text: replay.Record.String(), Start: spotOf(replay.Game.Info().Name, replay.Rules, replay.Start),
		Moves: []shownMove{}, Players: map[string]table.Sitter{},
	}
	steps := slices.DeleteFunc(slices.Clone(replay.Record.Steps), func(step record.Step) bool { return step.Move == "" })
	for i, move := range replay.Moves {
		shown.Moves = append(shown.Moves, show(i+1, move.Seat, move.Played, move.After))
		// The page says the same as our own comments, in the reader's language.
		if !record.OwnComment(steps[i].Comment, move.Seat, move.Goal) {
			shown.Moves[i].Comment = steps[i].Comment
		}
	}
	for _, seat := range replay.Rules.Seats {
		name, level := replay.Record.Player(seat)
		if shown.Players[seat] = (table.Sitter{Kind: table.Person, Name: name}); level > 0 {
			shown.Players[seat] = table.Sitter{Kind: table.Bot, Level: level}
		}
	}
	if replay.Result != record.Unfinished {
		shown.Result = &table.Result{Winners: []string{}, Reason: replay.Ending()}
		if replay.Result != record.Draw {
			shown.Result.Winners = strings.Split(replay.Result, "+")
		}
	}
	return shown
}

type reviewLine struct {
	Type   string `json:"type"`
	Number int    `json:"number,omitempty"`
	*review.Judged
	Totals map[string]*review.Totals `json:"totals,omitempty"`
	Detail string                    `json:"detail,omitempty"`
}

// serveReview streams a line of JSON for each move, so that the page can show progress.
func (s *server) serveReview(w http.ResponseWriter, r *http.Request) {
	ctx := r.Context()
	if refused := s.quotas.reviews.take(callerOf(ctx).address); refused != nil {
		writeProblem(w, refused)
		return
	}
	replay, err := readReplay(r)
	if err != nil {
		writeProblem(w, s.problemFor(ctx, badStudy(err)))
		return
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // Or nginx holds the lines back.
	stream := http.NewResponseController(w)
	send := func(line reviewLine) error {
		_ = stream.SetWriteDeadline(time.Now().Add(clientTimeout))
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
		return stream.Flush()
	}
	reviewer := review.Reviewer{Think: s.think, Report: func(number int, judged review.Judged) error {
		if number == 0 {
			return send(reviewLine{Type: "start", Judged: &judged})
		}
		return send(reviewLine{Type: "move", Number: number, Judged: &judged})
	}}
	if totals, err := reviewer.Review(ctx, replay); err != nil {
		_ = send(reviewLine{Type: "failed", Detail: err.Error()})
	} else {
		_ = send(reviewLine{Type: "done", Totals: totals})
	}
}
