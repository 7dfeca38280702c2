package browser

import (
	"fmt"
	"net/url"
	"testing"
)

// SharedAirfield starts Aeroplane Chess for two people on one device.
func SharedAirfield(t *testing.T, on Screen, answers ...string) (*Device, Party) {
	t.Helper()
	d := NewSite(t, 1).Open(on, "/new/aeroplane?with=here")
	d.Start(append([]string{"first", "first=blue"}, answers...)...)
	return d, Party{"blue": d, "green": d}
}

// Link returns the path of the link that the page is offering.
func (d *Device) Link() string {
	d.T.Helper()
	link, err := url.Parse(Await[string](d, `[...document.querySelectorAll("input[name=link]")].at(-1)?.value`))
	Must(d.T, err)
	link.Scheme, link.Host = "", ""
	return link.String()
}

func (d *Device) Sit(name, seat string) {
	d.T.Helper()
	d.Write("name", name)
	d.Tap(fmt.Sprintf("[data-seat=%s] %s", seat, Button("join")))
	d.Read(fmt.Sprintf(".player[data-seat=%s]", seat), "You")
}

// TwoPhones seats a host and a guest, who have the same name.
func TwoPhones(t *testing.T, name string, answers ...string) (host, guest *Device, people Party) {
	t.Helper()
	s := NewSite(t, 1)
	seats := map[string][]string{"football": {"home", "away"}, "aeroplane": {"blue", "green"}}[name]
	host = s.Open(Phone, "/new/"+name+"?with=friends")
	host.Write("name-"+seats[0], "Kim")
	host.Start(append([]string{"first", "first=" + seats[0]}, answers...)...)
	guest = s.Open(Phone, host.Link())
	guest.Sit("Kim", seats[1])
	return host, guest, Party{seats[0]: host, seats[1]: guest}
}

func Portrait(name string) string { return fmt.Sprintf("[data-picture=%s]", name) }

// MakeProfile makes the device's first profile, or with add one more.
func (d *Device) MakeProfile(picture string, add bool) {
	d.T.Helper()
	d.Press("profiles")
	if add {
		d.Press("add-person")
	}
	d.Tap("dialog " + Portrait(picture))
	d.See(Button("profiles") + " " + Portrait(picture))
}
