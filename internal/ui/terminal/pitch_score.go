package terminal

import (
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballgame"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// announceGoal tells how a kick-off ended. In a match for rounds a goal does not change the score by itself.
func (s *session) announceGoal(move match.PlayedMove) {
	round, detail := footballgame.RoundOf(footballMatch(move.After)), move.Detail.(footballgame.Detail)
	switch score := move.After.Standing().Score; {
	case move.Goal == game.NoGoal:
		s.tell("football.announce.shotClock")
	case round != nil:
		s.notes = append(s.notes, bold.Render(s.Words.Text("football.result."+string(detail.Outcome))))
	default:
		s.notes = append(s.notes, bold.Render(s.Words.Text("terminal.goal", "name", s.playerName(move.Goal),
			"home", score[s.Setup.Seats[0]], "away", score[s.Setup.Seats[1]])))
	}
	how := ""
	if detail.ByTime {
		how = ".byTime"
	}
	switch {
	case detail.Round == "level":
		s.tell("football.round.level" + how)
	case detail.Round != "":
		s.tell("football.round.won"+how, "seat", s.Words.Seat("football", detail.Round))
	case round == nil || round.Clock == nil:
	case round.Scorer == round.Kicker:
		s.tell("football.round.hold", "seat", s.Words.Seat("football", round.Kicker), "count", *round.Clock)
	default:
		s.tell("football.round.answer", "seat", s.Words.Seat("football", round.Kicker), "count", *round.Clock)
	}
}

// roundFacts says where a match for rounds stands.
func roundFacts(say *words.Catalogue, m football.Match) []string {
	round := footballgame.RoundOf(m)
	if round == nil || round.Clock == nil {
		return nil
	}
	facts := []string{say.Text("football.fact.extraRound")}
	if rounds := m.Options().Rounds; round.Number <= rounds {
		facts[0] = say.Text("football.fact.round", "number", round.Number, "count", rounds)
	}
	task := "score"
	switch {
	case *round.Clock == 0:
		return append(facts, say.Text("football.fact.lastTurn"))
	case round.Scorer == round.Kicker:
		task = "hold"
	case round.Scorer != "":
		task = "answer"
	}
	return append(facts, say.Text("football.fact.roundClock."+task, "seat", say.Seat("football", round.Kicker), "count", *round.Clock))
}
