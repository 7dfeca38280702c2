package terminal

import "testing"

func TestRoundsAreCountedAndAnnounced(t *testing.T) {
	m := at("football", "e2,b3,c3,e6,h3/d10,b9,c9,g9,h9/e6/home", `[Options "pitch=junior,rounds=3,round-clock=2"]`)
	out := typing(t, m, Config{Echo: true}, ":e11", "", "", ":e7", "", "quit")
	for _, want := range []string{
		"Round 1/3", "Orange has 2 turns", "Goal!", "Now Navy has 1 turn to score", "Navy to answer: 1 turn",
		"The shot clock has run out!", "Orange takes the round!", "Round 2/3", "Navy has 2 turns",
	} {
		says(t, out, want)
	}
}

func TestARoundWithAGoalEachGoesByTheirTurns(t *testing.T) {
	for want, lines := range map[string][]string{
		"Equally quick: this round is a tie":     {":e11"},
		"Navy was quicker, and takes the round!": {":e4", "h9 h8", "e6 f6 e11"},
	} {
		m := at("football", "d2,b3,c3,e4,e6/d10,b9,c9,g9,h9/e6/home", `[Options "pitch=junior,rounds=3"]`)
		says(t, typing(t, m, Config{Echo: true}, append(lines, "", "d2 b3 c3 g3 h3", ":e1", "quit")...), want)
	}
}

func TestAfterADefendersGoalTheScorerOnlyHasToHoldOn(t *testing.T) {
	m := at("football", "d2,b3,c3,f6,h3/d10,b9,c9,e6,h9/f6/home", `[Options "pitch=junior,rounds=3"]`)
	out := typing(t, m, Config{Echo: true}, ":e6", ":e1", "", "", ":e7", "quit")
	says(t, out, "Navy kicks off, and must hold on for 1 turn")
	says(t, out, "Last turn")
}
