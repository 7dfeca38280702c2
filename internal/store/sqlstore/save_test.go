package sqlstore

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

const pageSize = 4096

// threeMatches returns a database file in which each match has pages of its own, and the body of their events.
func threeMatches(t *testing.T) (file []byte, logs map[string][]string) {
	path := newPath(t)
	s, err := Open(t.Context(), path)
	must(t, err)
	logs = map[string][]string{}
	for _, match := range []string{"a", "b", "c"} {
		for i := range 40 {
			logs[match] = append(logs[match], fmt.Sprint(match, "-event-", i, strings.Repeat(".", 200)))
		}
		must(t, s.Append(change(match, 0, logs[match]...)))
	}
	must(t, s.Close())
	file, err = os.ReadFile(path)
	must(t, err)
	return file, logs
}

func save(t *testing.T, from string) (saved *Store, lost Loss) {
	t.Helper()
	s, err := OpenSnapshot(t.Context(), from)
	must(t, err)
	defer s.Close()
	to := newPath(t)
	_, lost, err = s.Save(t.Context(), to)
	must(t, err)
	return openAt(t, to), lost
}

func TestDamageCostsOnlyTheMatchesThatItTouches(t *testing.T) {
	if testing.Short() {
		t.Skip("salvaging takes minutes under the race detector, and -short is set")
	}
	sound, logs := threeMatches(t)
	wipePage := func(file []byte, at int) []byte {
		clear(file[at/pageSize*pageSize:][:pageSize])
		return file
	}
	wipeRoot := func(name string) func([]byte) []byte {
		return func(file []byte) []byte {
			path := newPath(t)
			must(t, os.WriteFile(path, file, 0o600))
			root, err := collect(t.Context(), openAt(t, path), only[int], `SELECT rootpage FROM sqlite_schema WHERE name = $1`, name)
			must(t, err)
			return wipePage(file, (root[0]-1)*pageSize)
		}
	}
	middle, end := bytes.LastIndex(sound, []byte("b-event-20")), bytes.LastIndex(sound, []byte("c-event-39"))
	for name, c := range map[string]struct {
		damage          func([]byte) []byte
		matches, tables []string
	}{
		"a page":        {func(file []byte) []byte { return wipePage(file, middle) }, []string{"b"}, []string{"events"}},
		"a few bytes":   {func(file []byte) []byte { clear(file[middle:][:9]); return file }, []string{"b"}, []string{"events"}},
		"the end":       {func(file []byte) []byte { return file[:end/pageSize*pageSize] }, []string{"c"}, []string{"events"}},
		"an index":      {wipeRoot("sqlite_autoindex_events_1"), nil, nil},
		"another table": {wipeRoot("spare_keys"), nil, []string{"spare_keys"}},
		"the matches":   {wipeRoot("matches"), []string{"a", "b", "c"}, []string{"matches"}},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			must(t, os.WriteFile(path, c.damage(slices.Clone(sound)), 0o600))
			saved, lost := save(t, path)
			if !slices.Equal(lost.Matches, c.matches) || !slices.Equal(lost.Tables, c.tables) {
				t.Fatalf("the loss is %+v", lost)
			}
			for match, log := range logs {
				if slices.Contains(c.matches, match) {
					must(t, saved.Append(change(match, 0, "nothing of it is left")))
				} else {
					wantLog(t, saved, match, log...)
				}
			}
		})
	}
}

// A folder in the place of the WAL's index stands in for a disk without room for it.
func TestABackupNeedsNoRoomBesideTheDatabase(t *testing.T) {
	live, crashed := newPath(t), newPath(t)
	must(t, openAt(t, live).Append(change("m", 0, "only in the WAL")))
	for _, ending := range []string{"", "-wal"} {
		content, err := os.ReadFile(live + ending)
		must(t, err)
		must(t, os.WriteFile(crashed+ending, content, 0o600))
	}
	must(t, os.Mkdir(crashed+"-shm", 0o700))
	saved, _ := save(t, crashed)
	wantLog(t, saved, "m", "only in the WAL")
}
