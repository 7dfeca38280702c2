package cluster

import (
	"errors"
	"fmt"
	"testing"
)

func wantFlush(t *testing.T, o *outbox, result error, want string) {
	t.Helper()
	_ = o.flush(func(notes map[string][]byte) error {
		if got := fmt.Sprintf("%s", notes); got != want {
			t.Errorf("the report has %s, want %s", got, want)
		}
		return result
	})
}

func TestOnlyWhatDiffersFromTheStoredNoteIsSent(t *testing.T) {
	o := newOutbox()
	o.Post("m", "lingers", []byte("1"))
	wantFlush(t, &o, nil, "map[m:1]")
	o.Post("m", "connected", []byte("2"))
	o.Post("m", "lingers", []byte("3"))
	o.Retract("never posted")
	wantFlush(t, &o, nil, "map[]")
	o.Retract("m")
	wantFlush(t, &o, nil, "map[m:]")
	if len(o.sent) > 0 {
		t.Errorf("%v is still remembered", o.sent)
	}
}

func TestANoteWhoseFateIsUnknownIsSentAgainOrReplaced(t *testing.T) {
	o, lost := newOutbox(), errors.New("lost")
	o.Post("kept", "a", []byte("1"))
	o.Post("retracted", "a", []byte("2"))
	wantFlush(t, &o, lost, "map[kept:1 retracted:2]")
	o.Retract("retracted")
	wantFlush(t, &o, lost, "map[kept:1 retracted:]")
	wantFlush(t, &o, nil, "map[kept:1 retracted:]")
	wantFlush(t, &o, nil, "map[]")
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
	if fmt.Sprint(sizes) != fmt.Sprint([]int{notesPerReport, 7}) {
		t.Errorf("the reports have %v notes", sizes)
	}
}
