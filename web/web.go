// Package web holds the sources of Playfield's site. They change with every
// version, so no other program should depend on them.
package web

import "embed"

// Files is the page, its TypeScript, CSS and pictures, and the messages in each language.
//
//go:embed index.html pictures src locales
var Files embed.FS
