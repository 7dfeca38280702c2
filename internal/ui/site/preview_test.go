package site

import (
	"context"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

func findExample(_ context.Context, id string) (table.View, error) {
	person := func(name string) table.Player {
		return table.Player{Sitter: match.Sitter{Kind: match.Person, Name: name}}
	}
	open := table.Player{Sitter: match.Sitter{Kind: match.Open}}
	players, found := map[string]map[string]table.Player{
		"invited":  {"home": person("Ola"), "away": open},
		"nameless": {"home": person(""), "away": open},
		"full":     {"home": person("Ola"), "away": person("李雷")},
		"odd":      {"home": person(`"><b>{game}`), "away": open},
	}[id]
	if !found {
		return table.View{}, matchlog.ErrNotFound
	}
	return table.View{Game: "football", Rules: game.Rules{Seats: []string{"home", "away"}}, Players: players, Code: "SECRET"}, nil
}

func property(page, name string) string {
	found := regexp.MustCompile(`"og:` + name + `" content="([^"<>]*)">`).FindStringSubmatch(page)
	if found == nil {
		return ""
	}
	return html.UnescapeString(found[1])
}

func TestALinksPreviewTellsOfItsMatch(t *testing.T) {
	s := usualSite(t)
	for address, want := range map[string]string{
		"/":                  "Playfield",
		"/m/gone":            "Playfield",
		"/m/invited":         "Football: Ola invites you to play",
		"/m/invited?lang=ru": "Футбол: Ola зовёт тебя играть",
		"/m/nameless/":       "Football: come and play!",
		"/m/full?lang=zh":    "足球棋：Ola和李雷",
		"/m/odd":             `Football: "><b>{game} invites you to play`,
	} {
		page := ask(s, address).Body.String()
		if got := property(page, "title"); got != want || property(page, "description") == "" || strings.Contains(page, "SECRET") {
			t.Errorf("%s has the title %q, want %q, a description and no code:\n%s", address, got, want, page)
		}
	}
}

func TestAPreviewsPictureHasAWholeAddress(t *testing.T) {
	s := usualSite(t)
	for _, c := range []struct{ public, address, forwarded, want string }{
		{"", "http://home.lan:8080/", "", "http://home.lan:8080/assets/preview-"},
		{"", "http://home.lan/m/full", "https", "https://home.lan/assets/preview-football-"},
		{"https://play.example", "http://127.0.0.1/m/full", "", "https://play.example/assets/preview-football-"},
	} {
		s.settings.PublicURL = c.public
		got := property(ask(s, c.address, "X-Forwarded-Proto", c.forwarded).Body.String(), "image")
		if !strings.HasPrefix(got, c.want) || pictureSize(t, s, got) != "1200x630" {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
