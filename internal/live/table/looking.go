package table

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"sync"
)

// gaze is a player who has a page in sight: a match, or with "" the front page.
type gaze struct{ player, match string }

// topic names the note that tells other servers. No match has such an id.
func (g gaze) topic() string { return "look/" + g.player + "/" + g.match }

// gazes counts the pages in sight at this server.
type gazes struct {
	mu    sync.Mutex
	pages map[gaze]int
}

// Look notes that a player has a match in sight, or with "" the front page, until stop is called.
func (h *Hall) Look(player, match string) (stop func()) {
	count := func(by int) {
		h.gazes.mu.Lock()
		defer h.gazes.mu.Unlock()
		g := gaze{player, match}
		if h.gazes.pages[g] += by; h.gazes.pages[g] == 0 {
			delete(h.gazes.pages, g)
		}
		h.peers.postGaze(g, h.gazes.pages[g] > 0)
	}
	count(1)
	return sync.OnceFunc(func() { count(-1) })
}

// Looking reports whether any of a person's players has the front page or a match in sight, at any server.
func (h *Hall) Looking(ctx context.Context, players []string, match string) (bool, error) {
	for _, player := range players {
		for _, g := range slices.Compact([]gaze{{player, ""}, {player, match}}) {
			h.gazes.mu.Lock()
			here := h.gazes.pages[g] > 0
			h.gazes.mu.Unlock()
			if here {
				return true, nil
			}
			if notes, err := h.peers.notes(ctx, g.topic()); err != nil || len(notes) > 0 {
				return len(notes) > 0, err
			}
		}
	}
	return false, nil
}

// Present reports whether a player is at a match, at any server. It loads no table.
func (h *Hall) Present(ctx context.Context, player, match string) (bool, error) {
	for _, t := range h.cache.find(match) {
		t.mu.Lock()
		present := t.presence.present(player)
		t.mu.Unlock()
		if present {
			return true, nil
		}
	}
	notes, err := h.peers.notes(ctx, match)
	for _, stored := range notes {
		var n note
		_ = json.Unmarshal(stored.Body, &n) // A note that cannot be read names nobody.
		if _, present := n.Present[player]; present {
			return true, nil
		}
	}
	return false, err
}

// postGaze uses the count of returns as the note's version, since all notes must be posted anew after one.
func (s *shared) postGaze(g gaze, looking bool) {
	if looking {
		s.member.Post(g.topic(), strconv.Itoa(s.member.Contact().Returns), []byte("{}"))
	} else {
		s.member.Retract(g.topic())
	}
}

func (s *shared) repostGazes(all *gazes) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for g := range all.pages {
		s.postGaze(g, true)
	}
}
