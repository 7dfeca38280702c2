package terminal

import "testing"

func TestRoundsAreCountedAndAnnounced(t *testing.T) {
	m := at("football", "e2,b3,c3,e6,h3/d10,b9,c9,g9,h9/e6/home", `[Options "pitch=junior,rounds=3,round-clock=2"]`)
	out := typing(t, m, Config{Echo: true}, ":e11", "", "", ":e7", "", "quit")
	for _, want := range []string{
		"Round 1 of 3", "Orange has 2 turns", "Goal!", "Now Navy has 1 turn to score", "Orange scored",
		"The shot clock has run out!", "Orange takes the round!", "Round 2 of 3", "Navy has 2 turns",
	} {
		says(t, out, want)
	}
}

func TestAfterADefendersGoalTheScorerOnlyHasToHoldOn(t *testing.T) {
	m := at("football", "d2,b3,c3,f6,h3/d10,b9,c9,e6,h9/f6/home", `[Options "pitch=junior,rounds=3"]`)
	out := typing(t, m, Config{Echo: true}, ":e6", ":e1", "", "", ":e7", "quit")
	says(t, out, "Navy kicks off, and must hold on for 1 turn")
	says(t, out, "Last turn")
}
