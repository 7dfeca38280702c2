package terminal

import (
	"regexp"
	"slices"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

var (
	fieldName = regexp.MustCompile(`[a-z]\d+`)
	// looseTurn is fields with any likely marks between them.
	looseTurn = regexp.MustCompile(`^[-=:,;>→.、 ]*(?:[a-z]\d+[-:,;>→.、 ]*)+$`)
	strictRun = regexp.MustCompile(`^[a-z]\d+-[a-z]\d+$`)
	looseName = regexp.MustCompile(`\b([a-z]) (\d)`)
)

func (p *pitch) loadChoices() error {
	if p.loadedFor == footballMatch(p.Current) && p.loadedBegun == p.begun {
		return nil
	}
	choices, err := p.Current.Choices(0, p.begun)
	if err != nil {
		return err
	}
	// The choices are of one kind, and the other stays zero.
	lineUp, _ := choices.(footballgame.LineUpChoices)
	p.choices, _ = choices.(footballgame.TurnChoices)
	p.suggested, p.loadedFor, p.loadedBegun = lineUp.Suggested, footballMatch(p.Current), p.begun
	return nil
}

func endOf(route []string) string { return route[len(route)-1] }

func (p *pitch) forget() bool {
	half := p.chosen+p.begun != ""
	p.chosen, p.begun = "", ""
	return half
}

func (p *pitch) ask() question {
	prompt := "move"
	switch choices := p.choices; {
	case p.suggested != "":
		prompt = "lineUp"
	case p.begun != "" && choices.MustKick:
		prompt = "kickNow"
	case p.begun != "":
		prompt = "kickOrEnd"
	case p.chosen != "" && p.chosen == teamsOf(p.Current).ball && choices.MustKick:
		prompt = "kick"
	case p.chosen != "" && choices.MustKick:
		prompt = "runOrPass"
	case p.chosen != "":
		prompt = "run"
	case len(choices.Runs)+len(choices.Kicks) == 0:
		return question{prompt: p.say.Text("football.prompt.stuck")}
	case choices.MustKick:
		prompt = "mustKick"
	}
	return question{prompt: p.say.Text("terminal.football.prompt."+prompt, "field", p.chosen)}
}

// targets marks where the chosen pawn can run, or where the ball can go once that is asked.
func (p *pitch) targets() marks {
	over := marks{}
	for _, run := range p.choices.Runs {
		if run.Route[0] == p.chosen {
			over[pointOf(endOf(run.Route))] = mark{"*", offered}
		}
	}
	for _, kick := range p.choices.Kicks {
		if p.begun != "" || kick.Route[0] == p.chosen {
			over[pointOf(endOf(kick.Route))] = mark{"*", offered}
		}
	}
	return over
}

func (p *pitch) read(typed string) reading {
	typed = looseName.ReplaceAllString(strings.ReplaceAll(typed, "kick", ":"), "$1$2")
	fields, choices := fieldName.FindAllString(typed, -1), p.choices
	switch {
	case typed == "" && p.begun != "":
		return reading{move: p.begun}
	case typed == "" && p.suggested != "":
		return reading{move: p.suggested}
	case typed == "pass", typed == "" && len(choices.Runs)+len(choices.Kicks) == 0:
		return reading{move: "pass"}
	case typed == "":
		p.forget()
		return reading{}
	case !looseTurn.MatchString(typed):
		return reading{err: errUnread}
	case p.suggested != "" && len(fields) != strings.Count(p.suggested, ",")+1:
		return reading{note: p.say.Text("terminal.football.fiveFields", "example", strings.Join(fieldName.FindAllString(p.suggested, -1), " "))}
	case p.suggested != "", strings.HasPrefix(typed, "="):
		return reading{move: "=" + strings.Join(fields, ",")}
	}
	return p.readTurn(typed, fields)
}

// readTurn tells runs from kicks by what stands on the fields, where no colon does.
func (p *pitch) readTurn(typed string, fields []string) reading {
	now, choices := teamsOf(p.Current), p.choices
	before, _, hasColon := strings.Cut(typed, ":")
	first, _ := football.ParseField(fields[0])
	own, holds := slices.Contains(now.pawns[p.Standing.Turn], fields[0]), choices.MustKick && fields[0] == now.ball
	kick := func(run string, route []string) reading { return reading{move: run + ":" + strings.Join(route, ":")} }
	switch named := len(fieldName.FindAllString(before, -1)); {
	case len(fields) > 1 && (holds && !strictRun.MatchString(typed) || p.begun != "" && fields[0] == now.ball):
		return kick(p.begun, fields[1:])
	case hasColon && named == 0, p.ground().Kind(first) == football.Blue && (choices.MustKick || p.begun != ""),
		p.begun != "" && len(fields) == 1:
		return kick(p.begun, fields)
	case len(fields) > 2:
		return kick(fields[0]+"-"+fields[1], fields[2:])
	case len(fields) == 2:
		return p.run(fields[0]+"-"+fields[1], strictRun.MatchString(typed))
	case own && (p.chosen != fields[0] || holds || !choices.MustKick):
		p.chosen = fields[0]
		return reading{}
	case p.chosen != "" && p.chosen != now.ball && !own:
		return p.run(p.chosen+"-"+fields[0], false)
	case choices.MustKick:
		return kick("", fields)
	}
	runs := slices.DeleteFunc(slices.Clone(choices.Runs), func(run footballgame.Run) bool { return endOf(run.Route) != fields[0] })
	if len(runs) != 1 {
		return reading{note: p.say.Text("terminal.football.whichPlayer")}
	}
	return p.run(runs[0].Move, false)
}

// run goes on to ask for a kick if one can follow. In the standard notation a legal run is a whole turn.
func (p *pitch) run(run string, strict bool) reading {
	after, err := p.Current.Choices(0, run)
	if err != nil {
		return reading{err: err}
	}
	if choices := after.(footballgame.TurnChoices); len(choices.Kicks) == 0 || strict && !choices.MustKick {
		return reading{move: run}
	}
	p.chosen, p.begun = "", run
	return reading{}
}
