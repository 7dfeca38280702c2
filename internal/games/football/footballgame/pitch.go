package footballgame

import (
	"fmt"
	"maps"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
)

// builtinPitches is by drawing, so that resuming a match need not parse its pitch.
var builtinDrawings, builtinPitches = func() (map[string]string, map[string]*football.Pitch) {
	drawings, pitches := map[string]string{}, map[string]*football.Pitch{}
	for _, name := range football.PitchNames() {
		pitch, _ := football.BuiltinPitch(name)
		drawings[name], pitches[pitch.String()] = pitch.String(), pitch
	}
	return drawings, pitches
}()

func parsePitch(drawing string) (*football.Pitch, error) {
	if pitch, ok := builtinPitches[drawing]; ok {
		return pitch, nil
	}
	pitch, err := football.ParsePitch(drawing)
	if err == nil {
		return pitch, nil
	}
	fault := pitchcheck.Check(drawing).Faults[0]
	values := map[string]any{"row": fault.Row, "column": fault.Column}
	maps.Copy(values, fault.Values)
	if seat, named := values["seat"].(string); named {
		values["seat"] = "football.seat." + seat
	}
	return nil, &game.Worded{Err: err, Message: "pitch.fault." + fault.Code, Values: values}
}

func (s state) Survey() (words []string) {
	pitch := s.match.Position().Pitch()
	for _, f := range pitch.Fields() {
		words = append(words, fmt.Sprintf("%v=%v:%s", f, pitch.Kind(f), strings.Join(game.Texts(pitch.Neighbours(f)), ",")))
	}
	return words
}

// parseOptions reads options. A drawing, if given, is the pitch whatever they name.
func parseOptions(text, drawing string, readFile func(string) (string, error)) (football.Options, error) {
	if drawing != "" {
		pitch, err := parsePitch(drawing)
		if err != nil {
			return football.Options{}, err
		}
		options, err := football.ParseOptions(text, func(string) (*football.Pitch, error) { return pitch, nil })
		options.Pitch = pitch
		return options, err
	}
	if readFile == nil {
		return football.ParseOptions(text, nil)
	}
	return football.ParseOptions(text, func(name string) (*football.Pitch, error) {
		drawing, err := readFile(name)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not built in (%s), and as a file: %w", name, strings.Join(football.PitchNames(), ", "), err)
		}
		return parsePitch(drawing)
	})
}
