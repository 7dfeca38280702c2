package record

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/fault"
)

var (
	tagLine    = regexp.MustCompile(`^[\[［]\s*(\pL+)[\s\pZ]*["“”„＂](.*)["“”＂]\s*[\]］]$`)
	moveNumber = regexp.MustCompile(`^\d+[.。、)]+`)
	unplayed   = regexp.MustCompile(`^\(([1-6])\)$`)
	// looseMarks are the marks of the notation with spaces beside them. A colon
	// after a space starts a kick, so only what follows it is joined.
	looseMarks = regexp.MustCompile(` *([-,]) *|([:=(]) +| +(\))`)
	unescaper  = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	braces     = strings.NewReplacer("｛", "{", "｝", "}")
)

// Parse reads a record, as Playfield writes it or as an editor has saved it.
// It judges only the form; Verify judges the moves.
func Parse(in io.Reader) (Record, error) {
	text, err := decode(in)
	if err != nil {
		return Record{}, err
	}
	var p parser
	for line := range strings.SplitSeq(text, "\n") {
		p.line++
		if err := p.read(strings.TrimSpace(line)); err != nil {
			return Record{}, fault.OnLine(p.line, err)
		}
	}
	switch {
	case p.commentSince > 0:
		return Record{}, fault.OnLine(p.commentSince, fault.Named("open-comment", errors.New("the comment is never closed with }")))
	case p.Get(TagGame) == "":
		return Record{}, fault.Named("not-a-record", errors.New(`this is not a record: it has no tag such as [Game "football"]`))
	}
	return p.Record, nil
}

type parser struct {
	Record
	line int
	// commentSince is the line on which the open comment began, or 0.
	commentSince int
	tagged       bool
}

func (p *parser) read(line string) error {
	if p.commentSince == 0 {
		if tag := tagLine.FindStringSubmatch(line); tag != nil {
			return p.readTag(tag[1], unescaper.Replace(tag[2]))
		}
		if !p.tagged {
			return nil // A title.
		}
		if strings.HasPrefix(line, "[") {
			return fault.Named("bad-tag", errors.New(`a tag is written [Name "value"], alone on its line`))
		}
	}
	for line = braces.Replace(line); line != ""; {
		var part string
		var found bool
		if p.commentSince > 0 {
			part, line, found = strings.Cut(line, "}")
			p.comment(part)
			if found {
				p.commentSince = 0
			}
			continue
		}
		part, line, found = strings.Cut(line, "{")
		p.readSteps(part)
		if found {
			p.commentSince = p.line
		}
	}
	return nil
}

func (p *parser) readTag(name, value string) error {
	p.tagged = true
	switch version, err := strconv.Atoi(strings.TrimSpace(value)); {
	case len(p.Steps) > 0:
		return fault.Named("late-tag", errors.New("a tag comes after the moves; a file holds one match"))
	case strings.EqualFold(name, TagPitch):
	case p.has(name):
		return fault.Named("repeated-tag", fmt.Errorf("the tag %.40s comes twice", name))
	case !strings.EqualFold(name, TagVersion):
		value = strings.TrimSpace(value)
	case err != nil || version < 1:
		return fmt.Errorf("the version is a whole number, not %.40q", value)
	case version > Version:
		return fault.Named("newer-version",
			fmt.Errorf("the record is of version %d, and this Playfield reads up to %d; install a newer one", version, Version))
	default:
		return nil
	}
	if len(p.Tags) >= maxTags {
		return fmt.Errorf("a record has at most %d tags", maxTags)
	}
	p.Tags = append(p.Tags, Tag{name, value, p.line})
	return nil
}

// maxTags holds the tallest pitch many times over.
const maxTags = 500

func (p *parser) readSteps(text string) {
	for word := range strings.FieldsSeq(looseMarks.ReplaceAllString(Plain(text), "$1$2$3")) {
		word = moveNumber.ReplaceAllString(word, "")
		if roll := unplayed.FindStringSubmatch(word); roll != nil {
			p.Steps = append(p.Steps, Step{Unplayed: int(roll[1][0] - '0'), Line: p.line})
		} else if word != "" && word != Unfinished {
			p.Steps = append(p.Steps, Step{Move: word, Line: p.line})
		}
	}
}

func (p *parser) comment(text string) {
	if last := len(p.Steps) - 1; last >= 0 && len(p.Steps[last].Comment) < maxComment {
		p.Steps[last].Comment = strings.TrimSpace(p.Steps[last].Comment + " " + strings.TrimSpace(text))
	}
}

// maxComment is where a comment of many lines is cut, so that joining them stays quick.
const maxComment = 4 << 10
