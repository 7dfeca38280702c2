package sqlstore

import (
	"slices"
	"sync"
)

// followers are those in this process who wait for lists to change.
type followers struct {
	mu     sync.Mutex
	byList map[string][]*follower
}

type follower struct{ changed func(match string) }

// Follow calls changed with each match that changes on some lists, at any server, until stop is called.
// A list is named by its player, or is matchlog.OpenTables. The match is "" if any may have changed.
// Changed must not block. The followers of a list are called in the order in which they came.
func (s *Store) Follow(lists []string, changed func(match string)) (stop func()) {
	all, one := &s.followers, &follower{changed}
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byList == nil {
		all.byList = map[string][]*follower{}
	}
	for _, list := range lists {
		all.byList[list] = append(all.byList[list], one)
	}
	return func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		for _, list := range lists {
			all.byList[list] = slices.DeleteFunc(all.byList[list], func(other *follower) bool { return other == one })
			if len(all.byList[list]) == 0 {
				delete(all.byList, list)
			}
		}
	}
}

func (all *followers) wake(match string, lists []string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, list := range lists {
		for _, one := range all.byList[list] {
			one.changed(match)
		}
	}
}

func (all *followers) wakeAll() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, some := range all.byList {
		for _, one := range some {
			one.changed("")
		}
	}
}

// listMark joins a list and a match in a notification. No match's id has it.
const listMark = "@"

// listNews returns the words that tell other servers of a match's change on some lists.
func listNews(match string, lists []string) (words []string) {
	for _, list := range lists {
		words = append(words, list+listMark+match)
	}
	return words
}
