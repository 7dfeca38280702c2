package match

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

// SitterKind says who plays a seat.
type SitterKind string

// The kinds of sitter.
const (
	Person SitterKind = "person"
	Bot    SitterKind = "bot"
	Open   SitterKind = "open"
)

// MaxName is counted in code points, of which one emoji may take ten.
const MaxName = 60

// Sitter is who plays a seat.
type Sitter struct {
	Kind  SitterKind `json:"kind" enum:"person,bot,open"`
	Name  string     `json:"name,omitempty"`
	Level int        `json:"level,omitempty"`
	// Picture is one of Pictures, if a person has chosen one.
	Picture string `json:"picture,omitempty"`

	Outside bool `json:"outside,omitempty" doc:"The person is an outside bot."`

	Invitation Invitation `json:"invitation,omitempty" enum:"pending,declined" doc:"The open seat is kept for the person with this name and picture."`
}

// NewPerson returns a person whose name is safe to print. The name may be empty.
func NewPerson(name string) (Sitter, error) {
	if name = record.CleanName(name); utf8.RuneCountInString(name) > MaxName {
		return Sitter{}, invalid("bad-name", "a name has at most %d characters", MaxName)
	}
	return Sitter{Kind: Person, Name: name}, nil
}

// ParseBot reads bot:LEVEL. A text that does not begin so is no bot, and no error.
func ParseBot(text string) (bot Sitter, isBot bool, err error) {
	digits, isBot := strings.CutPrefix(text, "bot:")
	if !isBot {
		return Sitter{}, false, nil
	}
	bot, err = newBot(digits)
	return bot, true, err
}

func newBot(digits string) (Sitter, error) {
	level, err := strconv.Atoi(digits)
	if err != nil || level < 1 || level > game.MaxLevel {
		return Sitter{}, invalid("bad-players", "a bot's level is a whole number from 1 to %d, not %.20q", game.MaxLevel, digits)
	}
	return Sitter{Kind: Bot, Level: level}, nil
}

// personPrefix goes before a name that a record's reader would take for something else.
const personPrefix = "person:"

func needsPrefix(name string) bool {
	for strings.HasPrefix(name, personPrefix) {
		name = name[len(personPrefix):]
	}
	_, isBot, err := ParseBot(name)
	return isBot && err == nil || name == string(Person) || name == string(Open)
}

// Tag returns the value of a seat's tag in a record.
func (s Sitter) Tag() string {
	switch {
	case s.Kind == Bot:
		return cmp.Or(s.Name, fmt.Sprintf("bot:%d", s.Level))
	case s.Kind == Open:
		return string(Open)
	case s.Outside:
		return s.Label()
	case needsPrefix(s.Name):
		return personPrefix + s.Name
	}
	return cmp.Or(s.Name, string(s.Kind))
}

// sitterOfTag reverses Tag, except that an open seat gets a person. It cuts a name that is too long.
func sitterOfTag(value string) Sitter {
	value = record.CleanName(value)
	if bot, isBot, err := ParseBot(value); isBot && err == nil {
		return bot
	}
	if needsPrefix(value) {
		_, value, _ = strings.Cut(value, personPrefix)
	}
	return Sitter{Kind: Person, Name: fmt.Sprintf("%.*s", MaxName, value)}
}
