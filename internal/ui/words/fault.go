package words

import (
	"errors"

	"github.com/playfield/playfield/internal/play/fault"
)

// Explain translates what is wrong with a record. In English, and for any other error, it changes nothing.
func (c *Catalogue) Explain(err error) error {
	if err == nil || c.fallback == nil {
		return err
	}
	cause, known := fault.CauseOf(err)
	if !known {
		return err
	}
	text := c.Text(cause.Message, "detail", cause.Detail)
	if cause.Field != "" {
		text = c.Text("fault.at.field", "field", cause.Field, "fault", text)
	}
	if cause.Rule > 0 {
		text = c.Text("fault.at.rule", "rule", cause.Rule, "fault", text)
	}
	if cause.Number > 0 {
		text = c.Text("fault.at.move", "number", cause.Number, "move", cause.Move, "fault", text)
	}
	if cause.Line > 0 {
		text = c.Text("fault.at.line", "line", cause.Line, "fault", text)
	}
	return errors.New(text)
}
