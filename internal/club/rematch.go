package club

import (
	"context"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// pastPeople holds one rematch to the rules of invitations.
type pastPeople struct {
	Invitations
	ctx   context.Context
	match string
}

func (iv Invitations) peopleOf(ctx context.Context, id string) match.People {
	return pastPeople{iv, ctx, id}
}

func (p pastPeople) Deleted(player string) (bool, error) {
	person, err := p.store.PersonOf(p.ctx, player)
	return person.Deleted, err
}

func (p pastPeople) MaySeat(host, guest string) (bool, error) {
	if keeps, err := p.keepsMatch(guest); !keeps {
		return false, err
	}
	blocked, _, err := p.count(p.ctx, host, []string{guest}, 0) // With a limit of 0, none is counted.
	return !blocked, err
}

func (p pastPeople) Invite(host, guest string) (bool, error) {
	if keeps, err := p.keepsMatch(guest); !keeps {
		return false, err
	}
	blocked, tooMany, err := p.count(p.ctx, host, []string{guest}, dailyInvitations)
	return !blocked && !tooMany, err
}

func (p pastPeople) keepsMatch(player string) (bool, error) {
	person, err := p.store.PersonOf(p.ctx, player)
	if err != nil || person.Deleted {
		return false, err
	}
	rows, err := p.inbox.store.List(p.ctx, matchlog.ListQuery{Players: person.Players, Finished: true, Match: p.match, Limit: 1})
	return len(rows) > 0, err
}
