// Package notice has the types of Web Push that a store and a sender share.
package notice

import "time"

// Result is the kind of notice that says that a match is over. Every other kind is a match.Awaited.
const Result = "result"

// Delay lets somebody who is on their way to a match arrive, and a quick answer overtake its notice.
const Delay = 3 * time.Second

// MaxSubscriptions is for one person. A new one displaces the one that was renewed longest ago.
const MaxSubscriptions = 20

// Subscription is one profile's wish for notices on one device.
type Subscription struct {
	// Endpoint, P256DH and Auth come from the browser, and are the same for all its profiles.
	Endpoint string `json:"endpoint"`
	P256DH   string `json:"p256dh"`
	Auth     string `json:"auth"`
	// Profile tells the device which of its profiles is meant.
	Profile string `json:"profile"`
	// Name is set on a device that several people share.
	Name     string `json:"name,omitempty"`
	Language string `json:"language"`
}

// Notice waits in the outbox. A later one for its match and subscription replaces it.
type Notice struct {
	Match, Subscription string
	// Seq is the match's when the notice was written.
	Seq      int
	Kind     string
	Due      time.Time
	Attempts int
	// Player and To are empty if the subscription has ended.
	Player string
	To     Subscription
}

// Key is the server's VAPID key pair, in base64url.
type Key struct{ Private, Public string }
