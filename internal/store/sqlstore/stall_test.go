package sqlstore

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStallLastsUntilThereIsRoomForMoreThanASmallWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, causes := openAt(t, newPath(t)), make(chan error, 9)
		s.OnStall(func(cause error) { causes <- cause })
		limitPages := func(pages string) {
			_, err := s.writer.Exec("PRAGMA max_page_count = " + pages)
			must(t, err)
		}
		for _, match := range []string{"first", "second"} {
			limitPages("1")
			wantError(t, s.Append(change("large", 0, strings.Repeat("x", 4*probeSize))), ErrFull)
			wantError(t, <-causes, ErrFull)
			must(t, s.Append(change(match, 0, "small")))
			if match == "first" { // The first probe leaves free pages behind.
				time.Sleep(time.Minute)
			}
			wantError(t, s.Ping(t.Context()), ErrFull)

			limitPages("10000")
			must(t, <-causes)
			must(t, s.Ping(t.Context()))
		}
	})
}

func TestPingFindsAFullDiskThatNoChangeHasMet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openAt(t, newPath(t))
		must(t, s.Ping(t.Context()))
		_, err := s.writer.Exec("VACUUM; PRAGMA max_page_count = 1")
		must(t, err)
		must(t, s.Ping(t.Context())) // It is too soon for another write.
		time.Sleep(pingProbeEvery)
		wantError(t, s.Ping(t.Context()), ErrFull)
	})
}

func TestAProbeLeavesNothingBehind(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		must(t, s.probe())
		if left, err := column(t.Context(), s, `SELECT id FROM servers UNION ALL SELECT server FROM notes`); len(left) > 0 || err != nil {
			t.Errorf("it leaves %v, %v", left, err)
		}
	})
}
