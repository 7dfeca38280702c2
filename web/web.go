// Package web holds the sources of Playfield's site. They change with every
// version, so no other program should depend on them.
package web

import "embed"

// Files is the page, its TypeScript and CSS, and the message catalogue.
//
//go:embed index.html icon.svg src locales
var Files embed.FS
