package cli

import (
	"errors"
	"testing"
)

func TestAnErrorIsSafeToPrint(t *testing.T) {
	for text, want := range map[string]string{
		"no seat \x1b[2J\a\u009b\u202e\rhere":       "no seat \ufffd[2J\ufffd\ufffd\ufffd\ufffdhere",
		"Did you mean this?\n\tserve\n":             "Did you mean this?\n\tserve",
		"unknown postgres://ada:hunter2@host/games": "unknown postgres://ada:…@host/games",
		"give postgres://USER:PASSWORD@HOST/NAME":   "give postgres://USER:PASSWORD@HOST/NAME",
	} {
		if got := errorText(errors.New(text)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
