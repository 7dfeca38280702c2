// Package browser tests the site in headless Chromium, by tapping and clicking
// as a player does. It has no code but its tests.
package browser
