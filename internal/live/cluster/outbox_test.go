package cluster

import (
	"errors"
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func wantFlush(t *testing.T, o *outbox, result error, want map[string][]byte) {
	t.Helper()
	_ = o.flush(func(notes map[string][]byte) error {
		check.Equal(t, "the report", notes, want)
		return result
	})
}

func TestOnlyWhatDiffersFromTheStoredNoteIsSent(t *testing.T) {
	o := newOutbox()
	o.Post("m", "lingers", []byte("1"))
	wantFlush(t, &o, nil, map[string][]byte{"m": []byte("1")})
	o.Post("m", "connected", []byte("2"))
	o.Post("m", "lingers", []byte("3"))
	o.Retract("never posted")
	wantFlush(t, &o, nil, map[string][]byte{})
	o.Retract("m")
	wantFlush(t, &o, nil, map[string][]byte{"m": nil})
	if len(o.sent) > 0 {
		t.Errorf("%v is still remembered", o.sent)
	}
}

func TestANoteWhoseFateIsUnknownIsSentAgainOrReplaced(t *testing.T) {
	o, lost := newOutbox(), errors.New("lost")
	o.Post("kept", "a", []byte("1"))
	o.Post("retracted", "a", []byte("2"))
	wantFlush(t, &o, lost, map[string][]byte{"kept": []byte("1"), "retracted": []byte("2")})
	o.Retract("retracted")
	wantFlush(t, &o, lost, map[string][]byte{"kept": []byte("1"), "retracted": nil})
	wantFlush(t, &o, nil, map[string][]byte{"kept": []byte("1"), "retracted": nil})
	wantFlush(t, &o, nil, map[string][]byte{})
}

func TestManyNotesGoInSeveralReports(t *testing.T) {
	o := newOutbox()
	for i := range notesPerReport + 7 {
		o.Post(fmt.Sprint(i), "a", []byte("1"))
	}
	var sizes []int
	_ = o.flush(func(notes map[string][]byte) error {
		sizes = append(sizes, len(notes))
		return nil
	})
	check.Equal(t, "the reports' sizes", sizes, []int{notesPerReport, 7})
}
