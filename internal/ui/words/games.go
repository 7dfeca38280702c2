package words

import (
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/record"
)

// Seat returns what players call a seat.
func (c *Catalogue) Seat(game, seat string) string { return c.Text(game + ".seat." + seat) }

// Level returns what players call a bot's level.
func (c *Catalogue) Level(level int) string { return c.Text("bot.level." + strconv.Itoa(level)) }

// Reason puts a coach's reason in words.
func (c *Catalogue) Reason(game string, reason coach.Reason) string {
	return c.Sentence(game, game+".coach.", reason)
}

// Sentence is Reason for a message under any prefix.
func (c *Catalogue) Sentence(game, prefix string, reason coach.Reason) string {
	values := maps.Clone(reason.Values)
	if seat, named := values["seat"].(string); named {
		values["seat"] = c.Seat(game, seat)
	}
	return c.Fill(prefix+reason.Code, values)
}

// Result tells how a match stands, given its Result tag and the names of those who won.
func (c *Catalogue) Result(result string, winners []string) string {
	switch result {
	case record.Unfinished:
		return c.Text("terminal.unfinished")
	case record.Draw:
		return c.Text("result.draw")
	}
	return c.Text("result.wins", "names", c.List(winners), "count", len(winners))
}

// resultWords gives a Result tag, such as "blue+green", the names that players have for it.
func (c *Catalogue) resultWords(game, result string) string {
	if result == record.Draw {
		return c.Text("result.draw")
	}
	seats := strings.Split(result, "+")
	for i, seat := range seats {
		if c.Has(game + ".seat." + seat) {
			seats[i] = c.Seat(game, seat)
		}
	}
	return strings.Join(seats, " + ")
}

// Explain translates what is wrong with a record. In English, and for any other error, it changes nothing.
func (c *Catalogue) Explain(err error) error {
	if err == nil || c.fallback == nil {
		return err
	}
	cause, known := fault.CauseOf(err)
	if !known {
		return err
	}
	values := Values{"detail": cause.Detail}
	maps.Copy(values, cause.Values)
	if seat, named := values["seat"].(string); named {
		values["seat"] = c.Text(seat)
	}
	if game, named := values["game"].(string); named {
		for _, name := range []string{"claimed", "played"} {
			if result, given := values[name].(string); given {
				values[name] = c.resultWords(game, result)
			}
		}
	}
	text := c.Fill(cause.Message, values)
	if row, _ := values["row"].(int); row > 0 {
		text = c.Text("pitch.at", "row", row, "column", values["column"], "fault", text)
	}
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
