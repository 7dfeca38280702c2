package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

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

// ScoreText writes the value of the Score tag.
func ScoreText(seats []string, score map[string]int) string {
	var pairs []string
	for _, seat := range seats {
		if score[seat] > 0 {
			pairs = append(pairs, fmt.Sprintf("%s=%d", seat, score[seat]))
		}
	}
	return strings.Join(pairs, ",")
}

// Score reads the Score tag.
func (r Record) Score() (map[string]int, error) {
	score := map[string]int{}
	for pair := range strings.FieldsFuncSeq(r.Word(TagScore), func(r rune) bool { return r == ',' }) {
		seat, digits, _ := strings.Cut(pair, "=")
		goals, err := strconv.Atoi(digits)
		if err != nil {
			return nil, fmt.Errorf("the score is written as home=1,away=2, not %.40q", r.Word(TagScore))
		}
		score[seat] = goals
	}
	return score, nil
}
