// Package fault marks what is wrong with a record or a position, so that it can
// be said in the reader's language. The errors' own text stays English.
package fault

import (
	"errors"
	"fmt"

	"github.com/playfield/playfield/internal/game"
)

// Cause is what it takes to put a fault in words.
type Cause struct {
	// Message is a key in web/locales.
	Message string `json:"message"`
	// Detail is in English, for the messages that cover many faults.
	Detail string `json:"detail"`
	// Values fill the message. The value "seat" is itself a message's key, and "row" and "column" are a place in a drawing.
	// With a "game", "claimed" and "played" are results as a record writes them.
	Values map[string]any `json:"values,omitempty"`

	Line int `json:"line,omitempty"`
	// Number counts the moves up to the one that was written as Move.
	Number int    `json:"number,omitempty"`
	Move   string `json:"move,omitempty"`
	Rule   int    `json:"rule,omitempty"`
	Field  string `json:"field,omitempty"`
}

// marked adds to a cause, and nothing to the text.
type marked struct {
	error
	mark func(*Cause)
}

func (m marked) Unwrap() error { return m.error }

// Named gives an error the message "fault.CODE", unless a deeper cause has one. Pairs of name and value fill it.
func Named(code string, err error, pairs ...any) error {
	if err == nil {
		return nil
	}
	values := map[string]any{}
	for i := 1; i < len(pairs); i += 2 {
		values[fmt.Sprint(pairs[i-1])] = pairs[i]
	}
	return &game.Worded{Err: err, Message: "fault." + code, Values: values}
}

// OnLine places an error in a file.
func OnLine(line int, err error) error {
	return marked{fmt.Errorf("line %d: %w", line, err), func(c *Cause) { c.Line, c.Detail = line, err.Error() }}
}

// InMove blames a move of a record.
func InMove(number int, move string, err error) error {
	return marked{fmt.Errorf("move %d, %.40q: %w", number, move, err), func(c *Cause) {
		c.Message, c.Detail, c.Number, c.Move = "fault.move", err.Error(), number, fmt.Sprintf("%.40s", move)
	}}
}

// CauseOf reads an error's marks. It reports false, with a message for any fault, if there are none.
func CauseOf(err error) (cause Cause, known bool) {
	cause = Cause{Message: "fault.other", Detail: err.Error()}
	for ; err != nil; err = errors.Unwrap(err) {
		switch link := err.(type) { //nolint:errorlint // The loop visits every link, and the deepest wins.
		case marked:
			link.mark(&cause)
		case interface{ Code() string }: // The rules import nothing, so they mark their faults with a method.
			cause.Message = "fault." + link.Code()
		case *game.Worded:
			cause.Message, cause.Detail, cause.Values = link.Message, link.Error(), link.Values
		case *game.Illegal:
			cause.Message, cause.Rule, cause.Field = link.Game+".reason."+link.Reason, link.Rule, link.At
		}
	}
	return cause, cause.Message != "fault.other" || cause.Line > 0
}
