package site

import "encoding/json"

// manifest lets a phone put the site on its home screen.
func (s *Site) manifest(e edition) []byte {
	const table = "#f3ead7" // As --table in tokens.css.
	icon := func(name, sizes, purpose string) map[string]string {
		address := s.addresses[name]
		return map[string]string{"src": address, "type": s.assets[address].contentType, "sizes": sizes, "purpose": purpose}
	}
	text, _ := json.Marshal(map[string]any{ // Strings cannot fail.
		"id": "/", "start_url": "/", "scope": "/", "display": "standalone",
		"lang": e.Tag, "name": e.Words.Text("site.name"), "description": e.Words.Text("site.tagline"),
		"background_color": table, "theme_color": table,
		"icons": []any{
			icon("icon.svg", "any", "any"), icon("icon-192.png", "192x192", "any"), icon("icon-maskable.png", "512x512", "maskable"),
		},
	})
	return text
}
