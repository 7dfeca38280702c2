// Package record is the text form of a match: tags and steps. Package match gives
// them their meaning. docs/players/records.md gives the format.
package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/play/fault"
)

// Version is the format's version, which a record's first tag gives.
const Version = 1

// The names of the tags. A seat's tag is its name with a capital.
const (
	TagVersion    = "Playfield"
	TagGame       = "Game"
	TagMatch      = "Match"
	TagDate       = "Date"
	TagOptions    = "Options"
	TagPitch      = "Pitch"
	TagPosition   = "Position"
	TagScore      = "Score"
	TagResult     = "Result"
	TagEnding     = "Ending"
	TagResigned   = "Resigned"
	TagTimedOut   = "TimedOut"
	TagAbsent     = "Absent"
	TagTournament = "Tournament"
	TagRound      = "Round"
	TagPlaces     = "Places"
	TagForfeit    = "Forfeit"
	TagSpent      = "Spent"
	TagDice       = "Dice"
	TagDiceHash   = "DiceHash"
	TagDiceSeeds  = "DiceSeeds"
	TagDiceSecret = "DiceSecret"
	TagRethrown   = "Rethrown"
)

// The results that name no winner.
const (
	Draw       = "draw"
	Unfinished = "*"
)

// RealDice is the value of the Dice tag when people threw a die and entered it.
const RealDice = "real"

// Record is one match.
type Record struct {
	Tags  []Tag
	Steps []Step
}

// Tag is a fact about the match.
type Tag struct {
	Name, Value string
	// Line is where Parse found the tag.
	Line int
}

// Step is a move, or else a roll that no move of the record uses.
type Step struct {
	Move     string
	Unplayed int
	Comment  string
	// Line is where Parse found the step.
	Line int
}

// Add appends a tag unless its value is empty. A value of several lines gives a tag a line.
func (r *Record) Add(name, value string) {
	for line := range strings.Lines(value) {
		r.Tags = append(r.Tags, Tag{Name: name, Value: strings.TrimSuffix(line, "\n")})
	}
}

// Get returns a tag's value, or the lines of all tags of that name.
func (r Record) Get(name string) string {
	var lines []string
	for _, tag := range r.Tags {
		if strings.EqualFold(tag.Name, name) {
			lines = append(lines, tag.Value)
		}
	}
	return strings.Join(lines, "\n")
}

// Word returns a tag's value as plain notation, without spaces.
func (r Record) Word(name string) string { return strings.ReplaceAll(Plain(r.Get(name)), " ", "") }

func (r Record) find(name string) int {
	return slices.IndexFunc(r.Tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

// Has reports whether the record has a tag.
func (r Record) Has(name string) bool { return r.find(name) >= 0 }

// Blame puts a tag's line before an error.
func (r Record) Blame(name string, err error) error {
	if slices.Contains([]string{TagGame, TagPosition, TagScore, TagResult}, name) {
		err = fault.Named(strings.ToLower(name), err)
	}
	if at := r.find(name); err != nil && at >= 0 {
		return fault.OnLine(r.Tags[at].Line, err)
	}
	return err
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// String returns the record's text.
func (r Record) String() string {
	var text strings.Builder
	for _, tag := range append([]Tag{{Name: TagVersion, Value: strconv.Itoa(Version)}}, r.Tags...) {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag.Name, escaper.Replace(tag.Value))
	}
	text.WriteString("\n")
	number := 0
	for _, step := range r.Steps {
		if step.Move == "" {
			fmt.Fprintf(&text, "(%d)", step.Unplayed)
		} else {
			number++
			fmt.Fprintf(&text, "%d. %s", number, step.Move)
		}
		if step.Comment != "" {
			fmt.Fprintf(&text, " {%s}", step.Comment)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// SeatTag names the tag for who plays a seat.
func SeatTag(seat string) string { return strings.ToUpper(seat[:1]) + seat[1:] }

// Set replaces a tag's value.
func (r *Record) Set(name, value string) {
	r.Tags = slices.DeleteFunc(slices.Clone(r.Tags), func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
	r.Add(name, value)
}

// Seats returns the seats that a tag names, in alphabetical order.
func (r Record) Seats(tag string) []string {
	return slices.Sorted(strings.FieldsFuncSeq(r.Word(tag), func(r rune) bool { return r == '+' }))
}

// Spent reads the playing time so far, as in 4m30s. It is false for a tag that holds something else.
func (r Record) Spent() (time.Duration, bool) {
	spent, err := time.ParseDuration(cmp.Or(r.Word(TagSpent), "0"))
	return max(0, spent), err == nil && spent >= 0
}

// ScoreText writes the value of the Score or Places tag.
func ScoreText(seats []string, score map[string]int) string {
	var pairs []string
	for _, seat := range seats {
		if score[seat] > 0 {
			pairs = append(pairs, fmt.Sprintf("%s=%d", seat, score[seat]))
		}
	}
	return strings.Join(pairs, ",")
}

// BySeat reads a tag that has a number for each seat.
func (r Record) BySeat(tag string) (map[string]int, error) {
	score := map[string]int{}
	for pair := range strings.FieldsFuncSeq(r.Word(tag), func(r rune) bool { return r == ',' }) {
		seat, digits, _ := strings.Cut(pair, "=")
		goals, err := strconv.Atoi(digits)
		if err != nil {
			return nil, fmt.Errorf("the %s is written as home=1,away=2, not %.40q", strings.ToLower(tag), r.Word(tag))
		}
		score[seat] = goals
	}
	return score, nil
}
