package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

// threePeople starts a match in which Ada has made a move, and Bo is to roll.
func (s *scene) threePeople() {
	s.arrange(aeroplane("", "blue=me yellow=open green=open"), "", 5)
	s.send(bo, match.Action{Action: "join", Name: "Bo"})
	s.do(cy, "join")
	s.do(ada, "roll", "move 5:b-0")
}

func TestAProposalNeedsEverybodyPresent(t *testing.T) {
	for proposal, granted := range map[string]match.EventType{
		"takeback": match.TakenBack, "pause": match.Paused, "draw": match.Ended, "abandon": match.Ended, "rematch": match.Rematched,
	} {
		inScene(t, func(s *scene) {
			s.threePeople()
			if proposal == "rematch" {
				s.refused(ada, proposal, "match-not-over")
				s.do(bo, "resign")
				s.do(cy, "resign")
			}
			s.want("the ask", s.do(ada, proposal).Ask, &match.Ask{What: match.Verb(proposal), Seat: "blue", Waiting: []string{"yellow", "green"}})
			s.refused(ada, "accept", "agreed-already")
			s.do(bo, "accept")
			s.want("the ask once declined", s.do(cy, "decline").Ask, (*match.Ask)(nil))

			s.do(ada, proposal)
			s.want("waiting", s.do(cy, "accept").Ask.Waiting, []string{"yellow"})
			s.want("the ask once granted", s.do(bo, "accept").Ask, (*match.Ask)(nil))
			s.want("the last event", []any{s.last().Type, s.last().What}, []any{granted, match.Verb(proposal)})
		})
	}
}

func TestAPauseIsGrantedWhenTheLastHoldoutLeaves(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.do(ada, "pause")
		s.do(bo, "pause")
		s.goAway(cy)
		s.want("the status", s.view().Status, match.StatusPaused)
		s.want("the status", s.do(cy, "resume").Status, match.StatusPlaying)
	})
}

func TestAbsenceIsNotConsentToADrawOrToAbandoning(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.pass(time.Hour)
		for _, proposal := range []string{"draw", "abandon"} {
			s.want("waiting", s.do(ada, proposal).Ask.Waiting, []string{"yellow", "green"})
		}
		s.do(ada, "decline")
		s.restartAfter(desertedAfter)
		s.connect(ada)
		s.pass(longAbsence)
		s.want("the secret's length", len(s.do(ada, "abandon").Dice.Secret), 64)
		s.wantResult(match.ByAbandonment)
	})
}

func TestPlayingOnDeclinesADraw(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.do(ada, "draw")
		s.want("the ask", s.do(bo, "roll").Ask, (*match.Ask)(nil))
		s.refused(cy, "accept", "nothing-asked")
	})
}

func TestALosingPlayerCannotFloodTheLogToEndTheMatch(t *testing.T) {
	inScene(t, func(s *scene) {
		created, err := aeroplane("", "blue=me green=open").Create(ada, draw, time.Now())
		s.must(err)
		events := []match.Event{{Type: match.Seated, Seat: "green", Sitter: &match.Sitter{Kind: match.Person}, Player: bo}}
		for range maxProposals - 1 {
			events = append(events, match.Event{Type: match.Proposed, Seat: "green", What: "draw", Player: bo},
				match.Event{Type: match.Declined, Seat: "blue", What: "draw", Player: ada})
		}
		for i := range events {
			events[i].Seq = i + 2
		}
		change, err := newLog(ada, append([]match.Event{created}, events...)...)
		s.must(err)
		s.must(s.store.Append(change))
		s.id = change.Match

		s.do(bo, "draw")
		s.refused(bo, "draw", "agreed-already")
		s.refused(bo, "pause", "too-many-asks")
		s.do(ada, "decline", "pause")
	})
}

func TestARematchBringsEveryoneAlongWithANewSecret(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.do(bo, "resign")
		s.do(cy, "resign")
		s.connect(bo)
		s.do(ada, "rematch")
		s.do(cy, "accept")
		old := s.do(bo, "rematch")
		s.refused(ada, "rematch", "rematch-made")

		s.id = old.Rematch
		next := s.table().View(bo)
		s.want("Bo's seat", []any{next.You, next.Players["yellow"].Name, next.Players["yellow"].Resigned}, []any{[]string{"yellow"}, "Bo", false})
		s.want("the others' seats", [][]string{s.table().View(ada).You, s.table().View(cy).You}, [][]string{{"blue"}, {"green"}})
		s.want("status and options", []any{next.Status, next.Options}, []any{match.StatusWaiting, old.Options})
		s.want("the status once all have opened it", s.view().Status, match.StatusPlaying)
		s.want("a new, hidden secret", next.Dice.Hash != old.Dice.Hash && next.Dice.Secret == "", true)
		listed, err := s.store.Unfinished(s.Context(), cy, 9)
		s.must(err)
		s.want("Cy's list", listed, []string{s.id})
	})
}

func TestARematchSwapsTheKickOff(t *testing.T) {
	inScene(t, func(s *scene) {
		pitch := s.create(football("", "home=me away=me")).Pitch
		for _, first := range []string{"away", "home"} {
			s.id = s.do(ada, "resign", "rematch").Rematch
			s.want("who kicks off", s.view().Turn, first)
			s.want("the pitch", s.view().Pitch, pitch)
		}
	})
}

func TestARematchWithAnOpenSeatHasACode(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(football("", "home=me away=open"))
		s.id = s.do(ada, "abandon", "rematch").Rematch
		s.want("the code's length", len(s.view().Code), codeLength)
	})
}

func TestARestartIsNotTakenForEverybodyLeaving(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.restartAfter(time.Hour)
		s.connect(ada)
		s.pass(longAbsence - time.Second)
		s.want("waiting", s.do(ada, "pause").Ask.Waiting, []string{"yellow", "green"})
		s.refused(ada, "handover yellow", "too-soon")
		s.do(bo, "accept")
		s.pass(time.Second)
		s.want("the status once Cy has not come back", s.view().Status, match.StatusPaused)
	})
}

func TestAProposalDoesNotReplaceAnothers(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.do(ada, "draw")
		s.refused(bo, "pause", "ask-open")
		s.want("the asker's own second thought", s.do(ada, "pause").Ask.What, match.Pause)
		s.want("the ask after an answer", s.do(bo, "decline", "draw").Ask.Seat, "yellow")
	})
}

func TestABotTakesADrawUnlessItLeads(t *testing.T) {
	inScene(t, func(s *scene) {
		for _, position := range []string{"10/-/10/-/blue", "11/-/10/-/blue"} {
			s.arrange(aeroplane("planes=1", "blue=me green=bot:1"), position)
			s.do(ada, "draw")
			s.wantResult(match.ByAgreement)
		}
		s.arrange(aeroplane("planes=1", "blue=me green=bot:1"), "10/-/11/-/blue")
		s.refused(ada, "draw", "bot-declines")

		s.arrange(football("", "home=me away=bot:1"), ownGoalWithE1)
		s.do(ada, "move :e1")
		s.pass(time.Second)
		s.refused(ada, "draw", "bot-declines")
		s.arrange(football("", "home=me away=bot:1"), ownGoalWithE1)
		s.do(ada, "draw")
		s.wantResult(match.ByAgreement)
	})
}
