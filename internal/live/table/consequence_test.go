package table

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
)

// The situations in which somebody gives up a seat or a match.
var (
	withABot   = func(s *scene) { s.create(aeroplane("", "blue=me green=bot:1")) }
	inviting   = func(s *scene) { s.create(aeroplane("", "blue=me green=open")) }
	bothSeated = func(s *scene) { inviting(s); s.do(bo, "join") }
	guestBegan = func(s *scene) {
		s.arrange(aeroplane("", "blue=open green=me"), "", 1)
		s.do(bo, "join", "roll", "move 1:pass")
	}
	bothPlayed = func(s *scene) { guestBegan(s); s.do(ada, "roll") }
	finished   = func(s *scene) { bothPlayed(s); s.do(bo, "resign") }
	guestLeft  = func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=open"), "", 1)
		s.do(bo, "join")
		s.do(ada, "roll")
		s.do(bo, "leave")
	}
	inTeams = func(s *scene) {
		s.create(aeroplane("teams=on", "blue=me yellow=open green=bot:1 red=bot:1"))
		s.do(bo, "join")
	}
)

// outcome names how the match ended, or else its last event.
func (s *scene) outcome() string {
	if result := s.view().Result; result != nil {
		return string(result.Reason)
	}
	return string(s.last().Type)
}

func TestAnActionDoesWhatWasForeseen(t *testing.T) {
	for _, c := range []struct {
		arrange        func(*scene)
		player, action string
		effect         match.Effect
		outcome        string
	}{
		{bothPlayed, bo, "resign", match.Loses, "resigned"},
		{(*scene).threePeople, bo, "resign", match.BotPlaysOn, "resign"},
		{inTeams, bo, "resign", match.PartnerPlaysOn, "resign"},
		{guestLeft, ada, "resign", match.Abandons, "abandoned"},
		{withABot, ada, "draw", match.Draws, "agreed"},
		{bothPlayed, ada, "draw", match.Asks, "ask"},
		{withABot, ada, "abandon", match.Abandons, "abandoned"},
		{bothPlayed, ada, "abandon", match.Asks, "ask"},
		{bothSeated, bo, "leave", match.Vacates, "seated"},
		{bothSeated, ada, "unseat green", match.Bars, "seated"},
		{withABot, ada, "unseat green", match.Vacates, "seated"},
	} {
		inScene(t, func(s *scene) {
			c.arrange(s)
			a := action(c.action)
			foreseen, err := s.table().Foresee(c.player, a)
			s.must(err)
			a.Expect = &match.Consequence{Effect: match.Deletes}
			s.refusedAction(c.player, a, "consequence-changed")
			a.Expect = &foreseen
			s.send(c.player, a)
			s.want(c.action, []any{foreseen.Effect, s.outcome()}, []any{c.effect, c.outcome})
		})
	}
}

func TestARemovalDoesWhatWasForeseen(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*scene)
		player  string
		effect  match.Effect
		outcome string
	}{
		"against a bot":            {withABot, ada, match.Deletes, "created"},
		"before anybody has come":  {inviting, ada, match.Deletes, "abandoned"},
		"a host before play":       {bothSeated, ada, match.Abandons, "abandoned"},
		"a host who never moved":   {guestBegan, ada, match.Abandons, "abandoned"},
		"a host who has played":    {bothPlayed, ada, match.Loses, "resigned"},
		"a host among three":       {(*scene).threePeople, ada, match.BotPlaysOn, "resign"},
		"a guest before play":      {bothSeated, bo, match.Vacates, "seated"},
		"a guest who has played":   {guestBegan, bo, match.Loses, "resigned"},
		"a match that is finished": {finished, ada, match.Unlists, "resigned"},
		"a stranger":               {bothPlayed, stranger, match.NoEffect, "roll"},
	} {
		inScene(t, func(s *scene) {
			c.arrange(s)
			seq := s.view().Seq
			foreseen, err := s.table().ForeseeWithdrawal([]string{c.player})
			s.must(err)
			s.wantRefusal(s.table().Withdraw([]string{c.player}, match.Draws), "consequence-changed")
			s.want(name+", refused", s.view().Seq, seq)
			s.must(s.table().Withdraw([]string{c.player}, foreseen))
			s.want(name, []any{foreseen, s.outcome()}, []any{c.effect, c.outcome})
		})
	}
}

func TestAGuestIsNotUnseatedInPlaceOfAnother(t *testing.T) {
	inScene(t, func(s *scene) {
		bothSeated(s)
		unseat := action("unseat green")
		foreseen, err := s.table().Foresee(ada, unseat)
		s.must(err)
		s.do(bo, "leave")
		s.do(cy, "join")
		unseat.Expect = &foreseen
		s.refusedAction(ada, unseat, "consequence-changed")
	})
}

func TestOnlyTheAskerWithdraws(t *testing.T) {
	inScene(t, func(s *scene) {
		bothPlayed(s)
		for player, withdrawn := range map[string]bool{ada: true, bo: false} {
			s.do(ada, "draw")
			s.do(player, "decline")
			s.want("withdrawn by "+player, s.last().Withdrawn, withdrawn)
		}
	})
}

func TestAnUnseatedGuestIsToldSoAfterARestart(t *testing.T) {
	inScene(t, func(s *scene) {
		bothSeated(s)
		s.do(ada, "unseat green")
		s.do(cy, "join", "leave")
		s.restartAfter(0)
		s.want("Bo and Cy", []bool{s.table().View(bo).Unseated, s.table().View(cy).Unseated}, []bool{true, false})
	})
}
