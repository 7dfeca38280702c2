package push

import (
	"slices"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// Message is what a device's worker gets. Only that device can decrypt it.
type Message struct {
	Title   string `json:"title"`
	Body    string `json:"body"`
	Match   string `json:"match"`
	Profile string `json:"profile"`
	// Badge counts the matches that wait for this person.
	Badge int `json:"badge"`
}

// catalogues keeps, for each language, the few messages that notices use.
func catalogues() map[string]*words.Catalogue {
	keys := []string{"push.", "turn.yours", "result.youWin", "ask.", "invitation.", "inbox.arrival", "terminal.list."}
	for _, name := range games.Names() {
		keys = append(keys, name+".name", name+".seat.")
	}
	all := map[string]*words.Catalogue{}
	for _, language := range words.Languages() {
		catalogue, _ := words.For(language) // It knows its own languages.
		all[language] = catalogue.Only(keys...)
	}
	return all
}

// stillTrue reports whether a match is as its notice says.
func stillTrue(kind string, l club.Listing) bool {
	if kind == notice.Result {
		return l.Notifies && l.Unseen
	}
	return kind == string(l.Awaits)
}

func compose(w *words.Catalogue, n notice.Notice, l club.Listing) Message {
	m := Message{Title: headline(w, n.Kind, l), Body: w.Text(l.Game + ".name"), Match: l.ID, Profile: n.To.Profile}
	if n.To.Name != "" {
		m.Title = w.Text("push.for", "name", n.To.Name, "news", m.Title)
	}
	var others []string
	for _, seat := range l.Seats {
		if p := l.Players[seat]; p.Kind == match.Person && p.Name != "" && !slices.Contains(l.You, seat) {
			others = append(others, p.Label())
		}
	}
	if len(others) > 0 {
		m.Body += " · " + w.List(others)
	}
	return m
}

func headline(w *words.Catalogue, kind string, l club.Listing) string {
	switch match.Awaited(kind) {
	case match.AwaitedTurn:
		return w.Text("turn.yours")
	case match.AwaitedArrival:
		return w.Text("inbox.arrival")
	case match.AwaitedAnswer:
		name := l.Players[l.Ask.Seat].Name
		if name == "" {
			name = w.Text(l.Game + ".seat." + l.Ask.Seat)
		}
		return w.Text("ask."+string(l.Ask.What), "name", name)
	case match.AwaitedGuest:
		if name := l.Players[l.Inviter].Name; name != "" {
			return w.Text("invitation.from", "name", name)
		}
		return w.Text("invitation.nameless")
	}
	if l.Result != nil && slices.ContainsFunc(l.You, func(seat string) bool { return slices.Contains(l.Result.Winners, seat) }) {
		return w.Text("result.youWin")
	}
	return w.Text("push.over")
}
