package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/play/fault"
)

var (
	tagLine = regexp.MustCompile(`^[\[［]\s*(\pL+)[\s\pZ]*["“”„＂](.*)["“”＂]\s*[\]］]$`)
	// tagLike is no title, since without that tag the record could be another match.
	tagLike   = regexp.MustCompile(`(?i)^[\[［]\s*(playfield|options|pitch|position|score|result)\b`)
	twoTags   = regexp.MustCompile(`"\s*\]\s*\[\s*\pL+\s*".*"`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	braces    = strings.NewReplacer("｛", "{", "｝", "}")
)

var errBadTag = fault.Named("bad-tag", errors.New(`a tag is written [Name "value"], alone on its line`))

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
			if errors.Is(err, errStrayNote) {
				p.line = p.noteSince
			}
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
	// said is the last step's comment so far.
	said strings.Builder
	// noteSince is the line on which a note without braces began, or 0. No move may follow it.
	noteSince int
}

func (p *parser) read(line string) error {
	if p.commentSince == 0 {
		if tag := tagLine.FindStringSubmatch(line); tag != nil && !twoTags.MatchString(line) {
			return p.readTag(tag[1], unescaper.Replace(tag[2]))
		}
		if strings.HasPrefix(line, "[") && (p.tagged || twoTags.MatchString(line)) || tagLike.MatchString(line) {
			return errBadTag
		}
		if !p.tagged {
			return nil // A title.
		}
		if len(p.Steps) > 0 && isNote(line) {
			p.noteSince = cmp.Or(p.noteSince, p.line)
			return nil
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
		if err := p.readSteps(part); err != nil {
			return err
		}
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
	case p.Has(name):
		return fault.Named("repeated-tag", fmt.Errorf("the tag %.40s comes twice", name))
	case !strings.EqualFold(name, TagVersion):
		value = strings.TrimSpace(value)
	case err != nil || version < 1:
		return fault.Named("version", fmt.Errorf("the version is a whole number, not %.40q", value))
	case version > Version:
		return fault.Named("newer-version",
			fmt.Errorf("the record is of version %d, and this Playfield reads up to %d; install a newer one", version, Version))
	default:
		return nil
	}
	if len(p.Tags) >= maxTags {
		return fault.Named("too-many-tags", fmt.Errorf("a record has at most %d tags", maxTags), "most", maxTags)
	}
	p.Tags = append(p.Tags, Tag{name, value, p.line})
	return nil
}

// maxTags holds the tallest pitch many times over.
const maxTags = 500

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
