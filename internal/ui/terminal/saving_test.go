package terminal

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/tests/check"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

func saved(t *testing.T, path string) record.Record {
	t.Helper()
	r, err := record.Parse(strings.NewReader(string(must(os.ReadFile(path)))))
	if err == nil {
		_, err = match.Verify(r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// atRest plays in the background, and returns a way to type and the channel of the result.
func atRest(ctx context.Context, m *Match, file File) (*io.PipeWriter, chan error) {
	in, keyboard := io.Pipe()
	done := make(chan error, 1)
	go func() { done <- Play(ctx, m, Config{In: in, Out: io.Discard, Words: english, File: file}) }()
	return keyboard, done
}

func TestAnInterruptSavesTheMatch(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		keyboard, done := atRest(ctx, at("aeroplane", airborne, "(3)"), File{})
		defer keyboard.Close()
		must(io.WriteString(keyboard, "2\n"))
		synctest.Wait()
		interrupt()
		if err := <-done; err != nil {
			t.Fatal(err)
		}
		if steps := saved(t, "aeroplane-1.txt").Steps; len(steps) != 2 || steps[0].Move != "3:7-10" || steps[1].Unplayed == 0 {
			t.Errorf("the steps are %v", steps)
		}
	})
}

func TestTheClockSkipsLineUpsOutlastsASaveAndEndsTheMatch(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		keyboard, done := atRest(t.Context(), startFootball("minutes=2", "Ola", "Jan"), File{})
		time.Sleep(time.Hour)
		must(io.WriteString(keyboard, "\n\n"))
		time.Sleep(90 * time.Second)
		keyboard.Close()
		must(0, <-done)
		m, file, err := Open("football-1.txt", Setup{Words: english})
		if err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		keyboard, done = atRest(t.Context(), m, file)
		defer keyboard.Close()
		must(0, <-done)
		r := saved(t, "football-1.txt")
		if took := time.Since(began); took != 30*time.Second || r.Get(record.TagEnding) != "time" || r.Get(record.TagResult) != record.Draw {
			t.Errorf("after %v the record is\n%s", took, r)
		}
	})
}

func TestAFileThatSomebodyElseChangedIsLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	m, file := startFootball(""), File{}
	if err := file.SaveAs("mine.txt", m); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("mine.txt", []byte("shopping"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := file.save(m); err != nil || file.path != "football-1.txt" || string(must(os.ReadFile("mine.txt"))) != "shopping" {
		t.Errorf("saved in %q, %v", file.path, err)
	}
}

func TestARecordThatCannotBeSavedIsPrinted(t *testing.T) {
	gone := t.TempDir()
	t.Chdir(gone)
	if os.Remove(gone) != nil {
		t.Skip("this system keeps the current folder")
	}
	var out strings.Builder
	if Play(t.Context(), at("football", kickOff, ""), Config{In: strings.NewReader("f9"), Out: &out, Words: english}) == nil {
		t.Error("there is no error")
	}
	says(t, out.String(), "1. :f9 {home}")
}

func TestASeatThatResignedInTheRecordIsPlayedByABotAndCannotWin(t *testing.T) {
	m := at("aeroplane", "3/20/55/-/green", "[Resigned \"green\"]\n(1)")
	says(t, typing(t, m, Config{}), "Yellow wins")
	r := saved(t, "aeroplane-1.txt")
	check.Equal(t, "the result and who resigned", []string{r.Get(record.TagResult), r.Get(record.TagResigned)}, []string{"yellow", "green"})
}

func TestAFileWithOnlySeatsAsCommentsIsStillSavedInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	m := at("football", "e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home", "[Options \"pitch=junior\"]\n:e11")
	short := strings.Replace(m.record().String(), "{home, goal for home}", "{home}", 1)
	says(t, short, ":e11 {home}")
	for text, want := range map[string]string{short: "match.txt", short + "{my note}": ""} {
		check.NoError(t, os.WriteFile("match.txt", []byte(text), 0o600))
		_, file, err := Open("match.txt", Setup{Words: english})
		check.NoError(t, err)
		check.Equal(t, "the file to save in", file.path, want)
	}
}
