package load

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
)

// pair is two people who play one match after another. One goroutine acts for
// both, and reads their sockets in turn.
type pair struct {
	*run
	tokens [2]string
	random *rand.Rand
	begun  func()
	// due is when the next move is to be made. A late one does not put off those after it.
	due time.Time

	sockets [2]*socket
	seq     int
}

func (r *run) newPair(number int, begun chan<- struct{}) *pair {
	return &pair{
		run: r, tokens: [2]string{identity.NewToken(), identity.NewToken()},
		random: rand.New(rand.NewPCG(uint64(number), 1)),
		begun:  sync.OnceFunc(func() { begun <- struct{}{} }),
	}
}

func (p *pair) playMatch(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	if err := p.sitDown(ctx); err != nil {
		return err
	}
	p.begun()
	plan := p.opening.plan(p.random)
	for seat := plan.turn(); seat != ""; seat = plan.turn() {
		mover, opponent := p.sockets[0], p.sockets[1]
		if seat != p.opening.rules.Seats[0] {
			mover, opponent = opponent, mover
		}
		p.keepPace(ctx)
		if err := p.playTurn(plan, mover, opponent); err != nil {
			return err
		}
	}
	p.tally.add(Counts{Finished: 1})
	return nil
}

func (p *pair) sitDown(ctx context.Context) error {
	p.joining <- struct{}{}
	defer func() { <-p.joining }()
	rules := p.opening.rules
	match, err := p.server.post(ctx, matchesPath, p.tokens[0], table.Request{
		Game: p.Game.Info().Name, Options: rules.Options,
		Players: map[string]string{rules.Seats[0]: "me", rules.Seats[1]: "open"},
	})
	if err != nil {
		return err
	}
	match, err = p.server.post(ctx, matchesPath+"/"+match.ID+"/actions", p.tokens[1], table.Action{Seq: match.Seq, Action: "join"})
	p.seq = match.Seq
	for i := 0; i < len(p.sockets) && err == nil; i++ {
		p.sockets[i], err = p.server.follow(ctx, match, p.tokens[i])
	}
	return err
}

func (p *pair) keepPace(ctx context.Context) {
	if p.Pace == 0 {
		return
	}
	if p.due.IsZero() {
		p.due = time.Now().Add(time.Duration(p.random.Int64N(int64(p.Pace))))
	}
	sleep(ctx, time.Until(p.due))
	p.due = p.due.Add(p.Pace)
}

func (p *pair) playTurn(plan plan, mover, opponent *socket) error {
	var rolled struct{ Roll int }
	counts := Counts{Moves: 1, Actions: 1}
	if len(p.opening.scripts) == 0 {
		event, _, err := p.act(mover, opponent, "roll", "")
		if err != nil {
			return err
		}
		if err := json.Unmarshal(event, &rolled); err != nil {
			return err
		}
		counts.Actions++
	}
	move, err := plan.choose(rolled.Roll)
	if err != nil {
		return err
	}
	_, took, err := p.act(mover, opponent, "move", move)
	if err == nil {
		p.tally.add(counts, took)
	}
	return err
}

// act returns an action's event, and the time until the opponent had it.
func (p *pair) act(mover, opponent *socket, action, move string) (event []byte, took time.Duration, err error) {
	message := fmt.Appendf(nil, `{"seq":%d,"action":%q,"move":%q,"id":"%016x"}`, p.seq, action, move, p.random.Uint64())
	p.seq++
	sent := time.Now()
	if err := mover.send(message); err != nil {
		return nil, 0, err
	}
	// The mover's socket is read first, since a refusal comes only there. That can only add to the time.
	if _, err := mover.await(p.seq, true); err != nil {
		return nil, 0, err
	}
	event, err = opponent.await(p.seq, false)
	return event, time.Since(sent), err
}
