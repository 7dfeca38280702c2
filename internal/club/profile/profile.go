// Package profile is what a person keeps beside matches: named items, which any of
// their devices may change offline. Only the page knows what an item means.
package profile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The limits of a profile. Sizes are in bytes.
const (
	MaxItems = 5000
	MaxSize  = 1 << 20
	MaxName  = 128
	MaxBody  = 8 << 10
	// maxRevision is the largest whole number that JavaScript holds exactly.
	maxRevision = 1<<53 - 1
)

// The refusals of a change.
var (
	ErrFull    = fmt.Errorf("a profile holds at most %d items and %d bytes", MaxItems, MaxSize)
	ErrBadItem = errors.New("bad item")
)

// Item is one revision of something that a profile keeps. An empty body says that it is deleted.
type Item struct {
	Name     string `json:"name"`
	Revision int64  `json:"revision"`
	Body     string `json:"body"`
}

// replaces is true of a higher revision, and of the deletion of the same one.
func (i Item) replaces(other Item) bool {
	return i.Revision > other.Revision || i.Revision == other.Revision && i.Body == "" && other.Body != ""
}

func (i Item) check() error {
	if i.Name == "" || len(i.Name) > MaxName || len(i.Body) > MaxBody || i.Revision < 1 || i.Revision > maxRevision {
		return fmt.Errorf("%w %.40q: it needs a name of 1 to %d bytes, a revision from 1 to %d and a body of up to %d bytes",
			ErrBadItem, i.Name, MaxName, int64(maxRevision), MaxBody)
	}
	return nil
}

// Items has the latest revision under each name.
type Items map[string]Item

// Latest picks each name's latest revision.
func Latest(revisions []Item) Items {
	items := Items{}
	for _, item := range revisions {
		if item.replaces(items[item.Name]) {
			items[item.Name] = item
		}
	}
	return items
}

// Sorted lists the items by name.
func (items Items) Sorted() []Item {
	all := slices.AppendSeq([]Item{}, maps.Values(items))
	slices.SortFunc(all, func(a, b Item) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Changes returns those of the offered items that are news. Joining two profiles may
// exceed a limit, so only a change that grows past one is refused.
func (items Items) Changes(offered []Item) ([]Item, error) {
	for _, item := range offered {
		if err := item.check(); err != nil {
			return nil, err
		}
	}
	changes := slices.DeleteFunc(Latest(offered).Sorted(), func(item Item) bool { return !item.replaces(items[item.Name]) })
	after := Latest(append(items.Sorted(), changes...))
	if len(after) > max(len(items), MaxItems) || after.size() > max(items.size(), MaxSize) {
		return nil, ErrFull
	}
	return changes, nil
}

func (items Items) size() (bytes int) {
	for _, item := range items {
		bytes += len(item.Name) + len(item.Body)
	}
	return bytes
}
