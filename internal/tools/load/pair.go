package load

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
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
}

func (r *run) newPair(number int, begun chan<- struct{}) *pair {
	return &pair{
		run: r, tokens: [2]string{identity.NewToken(), identity.NewToken()},
		random: rand.New(rand.NewPCG(uint64(number), 1)),
		begun:  sync.OnceFunc(func() { begun <- struct{}{} }),
	}
}

func (p *pair) playMatch(ctx context.Context) error {
	ctx, closePages := context.WithCancel(ctx)
	defer closePages()
	host, guest, err := p.join(ctx)
	if err != nil {
		return err
	}
	p.begun()
	plan := p.opening.plan(p.random)
	for seat := plan.turn(); seat != ""; seat = plan.turn() {
		mover, opponent := host, guest
		if seat != p.opening.rules.Seats[0] {
			mover, opponent = guest, host
		}
		p.keepPace(ctx)
		if err := p.playTurn(ctx, plan, mover, opponent); err != nil {
			return err
		}
	}
	p.tally.add(Counts{Finished: 1})
	return nil
}

func (p *pair) join(ctx context.Context) (host, guest *page, err error) {
	p.joining <- struct{}{}
	defer func() { <-p.joining }()
	rules := p.opening.rules
	id, err := p.server.createMatch(ctx, p.tokens[0], match.Request{
		Game: p.Game.Info().Name, Options: rules.Options,
		Players: map[string]string{rules.Seats[0]: "me", rules.Seats[1]: "open"},
	})
	if err == nil {
		host, err = p.server.openPage(ctx, id, p.tokens[0])
	}
	if err == nil {
		guest, err = p.server.openPage(ctx, id, p.tokens[1])
	}
	join := request{Action: "join", Seat: rules.Seats[1]}
	if err == nil && p.Game.Info().Dice {
		join.Seed = p.randomText()
		err = p.act(host, guest, request{Action: "seed", Seed: p.randomText()})
	}
	if err != nil {
		return nil, nil, err
	}
	return host, guest, p.act(guest, host, join)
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

func (p *pair) playTurn(ctx context.Context, plan *plan, mover, opponent *page) error {
	counts := Counts{Moves: 1, Actions: 1}
	if p.Game.Info().Dice {
		counts.Actions++
		if err := cmp.Or(p.consider(ctx, mover, ""), p.act(mover, opponent, request{Action: "roll"})); err != nil {
			return err
		}
	}
	move, err := plan.choose(mover.last.Roll)
	if err = cmp.Or(err, p.consider(ctx, mover, move)); err != nil {
		return err
	}
	sent := time.Now()
	if err := p.act(mover, opponent, request{Action: "move", Move: move}); err != nil {
		return err
	}
	counts.Bytes, counts.ChoiceBytes = mover.received.bytes+opponent.received.bytes, mover.received.choiceBytes
	mover.received, opponent.received = received{}, received{}
	p.tally.add(counts, time.Since(sent))
	return nil
}

// consider asks what a page asks before a roll or a move: the choices, and in football
// a line-up's preview or the kicks that can follow the run.
func (p *pair) consider(ctx context.Context, mover *page, move string) error {
	if p.MovesOnly {
		return nil
	}
	err := mover.askChoices("")
	switch run, _, _ := strings.Cut(move, ":"); {
	case err == nil && strings.HasPrefix(move, "="):
		_, err = p.server.fetch(ctx, http.MethodGet, mover.url+"/preview?move="+url.QueryEscape(move), mover.token, nil)
	case err == nil && strings.Contains(run, "-"):
		err = mover.askChoices(run)
	}
	return err
}

// act returns once the sender has its ack and the other page has the event.
func (p *pair) act(sender, other *page, action request) error {
	action.ID, action.Seq = p.randomText(), sender.last.Seq
	// The sender's socket is read first, since a refusal comes only there. That can only add to the delay.
	if err := sender.ask(action, "ack"); err != nil {
		return err
	}
	return other.reach(sender.last.Seq)
}

func (p *pair) randomText() string {
	return fmt.Sprintf("%016x%016x", p.random.Uint64(), p.random.Uint64())
}
