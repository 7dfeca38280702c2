package match

import (
	"slices"
	"strings"
)

// Pictures are the faces that a person may show. The page draws them.
var Pictures = []string{"fox", "cat", "dog", "bear", "panda", "rabbit", "frog", "owl", "pig", "lion", "penguin", "elephant"}

// withPicture gives a person a picture, or none for "".
func (s Sitter) withPicture(picture string) (Sitter, error) {
	switch {
	case picture == "":
	case s.Kind != Person:
		return Sitter{}, invalid("bad-picture", "only a seat that is me can have a picture")
	case !slices.Contains(Pictures, picture):
		return Sitter{}, invalid("bad-picture", "a picture is one of %s, not %.20q", strings.Join(Pictures, ", "), picture)
	}
	s.Picture = picture
	return s, nil
}
