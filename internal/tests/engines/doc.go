// Package engines tests the site in WebKit and Firefox: a short match of each game, and every page.
// Package browser has the thorough tests, in Chromium.
package engines
