package arena

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"
)

// String lays the report out for a terminal.
func (r Report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s\n%s in %s, seed %d", r.Game, r.Options, plural(r.Matches, "match", "matches"), plural(r.Rounds, "round", "rounds"), r.Seed)
	if r.Interrupted {
		text.WriteString("; interrupted, so only complete rounds count")
	}
	text.WriteString("\n")
	if r.Matches == 0 {
		return text.String()
	}

	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "\nPLAYER\tW-D-L\tWIN RATE\tRATING\tMEAN/MAX MS")
	for _, p := range r.Players {
		name := p.Name
		if p.Sides > 1 {
			name += fmt.Sprintf(" ×%d", p.Sides)
		}
		fmt.Fprintf(columns, "%s\t%d-%d-%d\t%v\t%v\t%.2f/%.0f\n", name, p.Wins, p.Draws, p.Losses, p.WinRate, p.Rating, p.MeanMS, math.Ceil(p.LongestMS))
	}
	fmt.Fprintln(columns)
	r.writeFacts(columns)
	_ = columns.Flush() // A strings.Builder cannot fail.

	text.WriteString("\nBrackets hold 95% intervals.\n")
	if r.Repeats*10 > r.Matches {
		fmt.Fprintf(&text, "They are too narrow: %d of the matches repeat an earlier one, move for move.\n", r.Repeats)
	}
	return text.String()
}

func (r Report) writeFacts(columns *tabwriter.Writer) {
	if r.KickOffs == nil {
		fmt.Fprintf(columns, "first to move won:\t%v\n", r.FirstWins)
	} else {
		fmt.Fprintf(columns, "first kicker won:\t%v\n", r.FirstWins)
		fmt.Fprintf(columns, "kicker scored:\t%v of %s, from %d kick-offs\n", r.KickOffs.KickerGoals, plural(r.KickOffs.Goals, "goal", "goals"), r.KickOffs.Taken)
	}
	if r.MeanMoves > 0 {
		fmt.Fprintf(columns, "mean length:\t%.1f moves\n", r.MeanMoves)
	}
	fmt.Fprintf(columns, "unfinished:\t%d, at the cap of %s\n", r.Unfinished, plural(r.MaxMoves, "move", "moves"))
	for _, p := range r.Players {
		if p.Forfeits > 0 {
			fmt.Fprintf(columns, "forfeited:\t%d by %s\n", p.Forfeits, p.Name)
		}
	}
}

func (s *Share) String() string {
	if s == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f%% [%.1f, %.1f]", 100*s.Value, 100*s.Low, 100*s.High)
}

func (r *Rating) String() string {
	if r == nil {
		return "-"
	}
	whole := func(rating *float64, unbounded string) string {
		if rating == nil {
			return unbounded
		}
		return fmt.Sprint(int(math.Round(*rating)))
	}
	return fmt.Sprintf("%s [%s, %s]", whole(&r.Value, ""), whole(r.Low, "-∞"), whole(r.High, "∞"))
}

func (f Forfeit) String() string {
	return fmt.Sprintf("match %d: %s forfeits: it %s", f.Match, f.Player, f.Cause)
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
