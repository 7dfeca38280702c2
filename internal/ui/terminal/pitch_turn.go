package terminal

import (
	"regexp"
	"slices"
	"strings"

	"github.com/playfield/playfield/football"
)

var (
	fieldName = regexp.MustCompile(`[a-z]\d+`)
	// looseTurn is fields with any likely marks between them.
	looseTurn = regexp.MustCompile(`^[-=:,;>→.、 ]*(?:[a-z]\d+[-:,;>→.、 ]*)+$`)
	strictRun = regexp.MustCompile(`^[a-z]\d+-[a-z]\d+$`)
	looseName = regexp.MustCompile(`\b([a-z]) (\d)`)
)

type option struct {
	Move   string
	Route  []string
	MayEnd bool `json:"may_end"`
}

func (o option) end() string { return o.Route[len(o.Route)-1] }

type turnChoices struct {
	Suggested   string
	MustKick    bool `json:"must_kick"`
	Runs, Kicks []option
}

func (p *pitch) choices() turnChoices {
	choices, _ := p.choicesAfter(p.begun)
	return decoded[turnChoices](choices)
}

func (p *pitch) forget() bool {
	half := p.chosen+p.begun != ""
	p.chosen, p.begun = "", ""
	return half
}

func (p *pitch) ask() question {
	prompt := "move"
	switch choices := p.choices(); {
	case choices.Suggested != "":
		prompt = "lineUp"
	case p.begun != "" && choices.MustKick:
		prompt = "kickNow"
	case p.begun != "":
		prompt = "kickOrEnd"
	case p.chosen != "" && p.chosen == readTeams(p.state.Standing().Position).ball && choices.MustKick:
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
	if p.chosen+p.begun == "" {
		return over
	}
	choices := p.choices()
	for _, o := range slices.Concat(choices.Runs, choices.Kicks) {
		if p.begun != "" || o.Route[0] == p.chosen {
			over[pointOf(o.end())] = mark{"*", offered}
		}
	}
	return over
}

func (p *pitch) read(typed string) reading {
	typed = looseName.ReplaceAllString(strings.ReplaceAll(typed, "kick", ":"), "$1$2")
	fields, choices := fieldName.FindAllString(typed, -1), p.choices()
	switch {
	case typed == "" && p.begun != "":
		return reading{move: p.begun}
	case typed == "" && choices.Suggested != "":
		return reading{move: choices.Suggested}
	case typed == "pass", typed == "" && len(choices.Runs)+len(choices.Kicks) == 0:
		return reading{move: "pass"}
	case typed == "":
		p.forget()
		return reading{}
	case !looseTurn.MatchString(typed):
		return reading{err: errUnread}
	case choices.Suggested != "" && len(fields) != strings.Count(choices.Suggested, ",")+1:
		return reading{note: p.say.Text("terminal.football.fiveFields", "example", strings.Join(fieldName.FindAllString(choices.Suggested, -1), " "))}
	case choices.Suggested != "", strings.HasPrefix(typed, "="):
		return reading{move: "=" + strings.Join(fields, ",")}
	}
	return p.readTurn(typed, fields, choices)
}

// readTurn tells runs from kicks by what stands on the fields, where no colon does.
func (p *pitch) readTurn(typed string, fields []string, choices turnChoices) reading {
	now := readTeams(p.state.Standing().Position)
	before, _, hasColon := strings.Cut(typed, ":")
	first, _ := football.ParseField(fields[0])
	own, holds := slices.Contains(now.pawns[p.turn()], fields[0]), choices.MustKick && fields[0] == now.ball
	kick := func(run string, route []string) reading { return reading{move: run + ":" + strings.Join(route, ":")} }
	switch named := len(fieldName.FindAllString(before, -1)); {
	case len(fields) > 1 && (holds && !strictRun.MatchString(typed) || p.begun != "" && fields[0] == now.ball):
		return kick(p.begun, fields[1:])
	case hasColon && named == 0, p.ground.Kind(first) == football.Blue && (choices.MustKick || p.begun != ""),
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
	runs := slices.DeleteFunc(choices.Runs, func(run option) bool { return run.end() != fields[0] })
	if len(runs) != 1 {
		return reading{note: p.say.Text("terminal.football.whichPlayer")}
	}
	return p.run(runs[0].Move, false)
}

// run goes on to ask for a kick if one can follow. In the standard notation a legal run is a whole turn.
func (p *pitch) run(run string, strict bool) reading {
	after, err := p.choicesAfter(run)
	if err != nil {
		return reading{err: err}
	}
	if choices := decoded[turnChoices](after); len(choices.Kicks) == 0 || strict && !choices.MustKick {
		return reading{move: run}
	}
	p.chosen, p.begun = "", run
	return reading{}
}
