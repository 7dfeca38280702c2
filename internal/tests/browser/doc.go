// Package browser drives the site in headless Chromium, by tapping and clicking as a player does.
// The tests are in its folders. Those with seeded dice cannot run side by side in one process,
// and go test gives a package only ten minutes.
package browser
