package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/playfield/playfield/internal/play/fault"
)

// maxSteps is five times the events at which a server abandons a match.
const maxSteps = 100_000

var (
	moveNumber = regexp.MustCompile(`^\d+[.。、)…]+`)
	bareNumber = regexp.MustCompile(`^\d+$`)
	unplayed   = regexp.MustCompile(`^\(([1-6])\)$`)
	// verdict is what chess players write after a move: !, ??, (!?), + or $4.
	verdict = regexp.MustCompile(`([!?‼⁇⁈⁉+#]|\([!?]+\)|\$\d+)+$`)
	// onlyMarks is a word such as * or a ruled line.
	onlyMarks = regexp.MustCompile(`^[^\pL\pN]*$`)
	// looseRoll needs a step after the colon, since in "5 :e11" a move's number stands before a kick.
	looseRoll = regexp.MustCompile(`\b([1-6]) +: *(b *-|\d|pass)`)
	// looseMarks are the marks of the notation with spaces beside them. A colon after a space starts a kick.
	looseMarks = regexp.MustCompile(` *([-,]) *|([:=(]) +| +(\))`)

	hasWord        = regexp.MustCompile(`\pL{2}`)
	startsWithWord = regexp.MustCompile(`^[^\pL\pN{]*\pL`)
	holdsMove      = regexp.MustCompile(`^[^\pL\pN]*(pass\b|stop\b|b-|[a-z]\d)|\d:(b-|\d+-|pass)|\d[-,][a-z]\d|:[a-z]\d|\d+-\d+$`)
)

var errStrayNote = errors.New("a note among the moves must stand in { }")

// tighten gives text as plain notation, in which spaces stand only between moves.
func tighten(text string) string {
	return looseMarks.ReplaceAllString(looseRoll.ReplaceAllString(Plain(text), "$1:$2"), "$1$2$3")
}

// isNote tells a line of prose. One that might hold a move is not, so that no move is dropped unseen.
func isNote(line string) bool {
	line = tighten(line)
	return startsWithWord.MatchString(line) && !holdsMove.MatchString(line)
}

// IsProse reports whether a step that is no move has a word in it. Move then has lost that text's case and spaces.
func (s Step) IsProse() bool { return hasWord.MatchString(s.Move) }

func (p *parser) readSteps(text string) error {
	afterNumber := false
	for word := range strings.FieldsSeq(tighten(text)) {
		// Of two numbers in a row, the second is no move's number. It may be a move without its dash.
		if afterNumber = !afterNumber && bareNumber.MatchString(word); afterNumber {
			continue
		}
		move := verdict.ReplaceAllString(moveNumber.ReplaceAllString(word, ""), "")
		if onlyMarks.MatchString(move) {
			continue
		}
		if err := p.addStep(move); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) addStep(move string) error {
	switch {
	case p.noteSince > 0:
		return fault.Named("stray-note", errStrayNote)
	case len(p.Steps) == maxSteps:
		return fault.Named("too-long", fmt.Errorf("a record has at most %d moves", maxSteps), "most", maxSteps)
	}
	step := Step{Move: move, Line: p.line}
	if roll := unplayed.FindStringSubmatch(move); roll != nil {
		step.Move, step.Unplayed = "", int(roll[1][0]-'0')
	}
	p.Steps = append(p.Steps, step)
	p.said.Reset()
	return nil
}
