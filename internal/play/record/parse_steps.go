package record

import (
	"fmt"
	"regexp"
	"strings"
)

// maxSteps is five times the events at which a server abandons a match.
const maxSteps = 100_000

var (
	moveNumber = regexp.MustCompile(`^\d+[.。、)]+`)
	unplayed   = regexp.MustCompile(`^\(([1-6])\)$`)
	// looseMarks are the marks of the notation with spaces beside them. A colon
	// after a space starts a kick, so it is joined to what went before only if that is a roll.
	looseMarks = regexp.MustCompile(` *([-,]) *|([:=(]) +| +(\))|\b([1-6]) +(:) *`)
)

func (p *parser) readSteps(text string) error {
	for word := range strings.FieldsSeq(looseMarks.ReplaceAllString(Plain(text), "$1$2$3$4$5")) {
		step := Step{Move: moveNumber.ReplaceAllString(word, ""), Line: p.line}
		if step.Move == "" || step.Move == Unfinished {
			continue
		}
		if len(p.Steps) == maxSteps {
			return fmt.Errorf("a record has at most %d moves", maxSteps)
		}
		if roll := unplayed.FindStringSubmatch(step.Move); roll != nil {
			step.Move, step.Unplayed = "", int(roll[1][0]-'0')
		}
		p.Steps = append(p.Steps, step)
		p.said.Reset()
	}
	return nil
}

func (p *parser) comment(text string) {
	if text = strings.TrimSpace(text); text == "" || len(p.Steps) == 0 {
		return
	}
	if p.said.Len() > 0 {
		p.said.WriteByte(' ')
	}
	p.said.WriteString(text)
	p.Steps[len(p.Steps)-1].Comment = p.said.String()
}
