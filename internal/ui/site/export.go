package site

import (
	"io/fs"
	"maps"
	"slices"
)

// Signature is in every exported file whose name is not its hash.
const Signature = `<meta name="generator" content="Playfield">`

// File is one file of a static site.
type File struct {
	Name    string
	Content []byte
}

// Static returns a site that needs no server, for any host and path. A file comes
// after those that it names, so a folder works at each moment while they are written.
func Static(sources, engine fs.FS) ([]File, error) {
	s, err := build(sources, Settings{Engine: engine}, staticHost)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, address := range slices.Sorted(maps.Keys(s.assets)) {
		files = append(files, File{address, s.assets[address].plain()})
	}
	return append(files, File{"index.html", s.shell()}, File{serviceWorkerName, s.serviceWorker.plain()}), nil
}

// SingleFile returns the site as one page, which loads nothing.
func SingleFile(sources, engine fs.FS) ([]byte, error) {
	s, err := build(sources, Settings{Engine: engine}, singleFile)
	if err != nil {
		return nil, err
	}
	return s.shell(), nil
}
