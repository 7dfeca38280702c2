package browser

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"

	"github.com/playfield/playfield/internal/club/tournament"
)

// Panel selects a part of a tournament's page.
func Panel(name string) string { return fmt.Sprintf("[data-panel=%s]:not([hidden])", name) }

// Organise answers the new-tournament page with pairs of name and value, and returns the tournament's id.
func (d *Device) Organise(answers ...string) string {
	d.T.Helper()
	d.See(".plan")
	for i := 0; i < len(answers); i += 2 {
		d.Choose(answers[i], answers[i+1])
	}
	d.Press("create")
	d.See(Panel("invitation"))
	return path.Base(d.Path())
}

// Enter fills in the form for joining a tournament, and sends it.
func (d *Device) Enter(name, picture string) {
	d.T.Helper()
	d.Write("entrant-name", name)
	d.Choose("face", picture)
	d.Press("enter")
}

// AddToList adds an entrant at the organiser's desk: a name for cardboard, or without one a bot.
func (d *Device) AddToList(name string) {
	d.T.Helper()
	if name == "" {
		d.Press("add-bot")
	} else {
		d.Press("add-name")
		d.Write("entrant-name", name)
	}
	d.Save()
}

// Save sends a dialog's form, which must be accepted.
func (d *Device) Save() {
	d.T.Helper()
	d.Press("save")
	d.SeeNo("dialog")
}

// Tournament asks the API as an onlooker would.
func (s *Site) Tournament(id string) (view tournament.View) {
	s.T.Helper()
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/api/v1/tournaments/"+id, nil))
	if response.Code != http.StatusOK {
		s.T.Fatalf("GET %s: %s", id, response.Body)
	}
	Must(s.T, json.Unmarshal(response.Body.Bytes(), &view))
	return view
}
