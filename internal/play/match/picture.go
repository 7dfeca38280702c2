package match

import (
	"slices"
	"strings"
)

// Pictures are the faces that a person may show. The page draws them.
var Pictures = []string{"fox", "cat", "dog", "bear", "panda", "rabbit", "frog", "owl", "pig", "lion", "penguin", "elephant"}

// CheckPicture takes one of Pictures, or "" for none.
func CheckPicture(picture string) error {
	if picture != "" && !slices.Contains(Pictures, picture) {
		return invalid("bad-picture", "a picture is one of %s, not %.20q", strings.Join(Pictures, ", "), picture)
	}
	return nil
}

func (s Sitter) withPicture(picture string) (Sitter, error) {
	if picture != "" && s.Kind != Person {
		return Sitter{}, invalid("bad-picture", "only a seat that is me can have a picture")
	}
	s.Picture = picture
	return s, CheckPicture(picture)
}
