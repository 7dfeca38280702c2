package profile

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func TestTheOrderOfRevisionsDoesNotMatter(t *testing.T) {
	revisions := []Item{{"lesson", 1, "helped"}, {"lesson", 2, "solved"}, {"deleted", 5, "a"}, {"deleted", 5, ""}, {"edited", 5, ""}, {"edited", 6, "b"}}
	want := []Item{{"deleted", 5, ""}, {"edited", 6, "b"}, {"lesson", 2, "solved"}}
	check.Equal(t, "forwards", Latest(revisions).Sorted(), want)
	slices.Reverse(revisions)
	check.Equal(t, "backwards", Latest(revisions).Sorted(), want)
}

func filled(count, size int) Items {
	items := Items{}
	for i := range count {
		items[strconv.Itoa(i)] = Item{strconv.Itoa(i), 1, strings.Repeat("x", size)}
	}
	return items
}

func TestOnlyGrowthPastALimitIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		items   Items
		offered Item
		want    error
	}{
		"the last item":            {filled(MaxItems-1, 1), Item{"new", 1, "x"}, nil},
		"one item too many":        {filled(MaxItems, 1), Item{"new", 1, "x"}, ErrFull},
		"an edit among too many":   {filled(MaxItems+9, 1), Item{"0", 2, "xy"}, nil},
		"too many bytes":           {filled(MaxSize/MaxBody, MaxBody), Item{"new", 1, "x"}, ErrFull},
		"a deletion when too full": {filled(2*MaxSize/MaxBody, MaxBody), Item{"0", 1, ""}, nil},
		"no name":                  {nil, Item{"", 1, "x"}, ErrBadItem},
		"no revision":              {nil, Item{"new", 0, "x"}, ErrBadItem},
		"an inexact revision":      {nil, Item{"new", 1 << 53, "x"}, ErrBadItem},
		"a long body":              {nil, Item{"new", 1, strings.Repeat("x", MaxBody+1)}, ErrBadItem},
	} {
		changes, err := c.items.Changes([]Item{c.offered})
		if !errors.Is(err, c.want) || err == nil && !slices.Equal(changes, []Item{c.offered}) {
			t.Errorf("%s: %d changes and the error %v, want %v", name, len(changes), err, c.want)
		}
	}
}
