package web_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/club/outside"
	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/games/football/footballgame"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/study"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/device"
	"github.com/playfield/playfield/internal/ui/push"
	"github.com/playfield/playfield/internal/ui/server"
)

var update = flag.Bool("update", false, "write the page's types anew")

// wireTypes lists what the page sends and receives, by the file that declares it. The types that these refer to follow by themselves.
var wireTypes = map[string][]any{
	"src/api/wire.gen.ts": {
		game.Info{}, match.Request{}, match.Preview{}, club.History{}, pitchcheck.Report{},
		server.ClientMessage{}, server.SocketMessage{}, table.Update{}, server.Lobby{}, server.ReactionName{},
		server.StoredProfile{}, server.Keys{}, server.Part{}, server.Awaiting{},
		club.MatchPage{}, club.InboxNews{}, club.Acquaintance{}, outside.ConnectedBot{}, notice.Subscription{}, push.Message{},
		club.SearchRequest{}, club.Search{}, club.SearchTerms{}, club.OwnRatings{}, club.MatchRatings{}, rating.Solver{}, rating.PuzzleProgress{},
		study.Opening{}, study.Opened{}, study.Rejection{}, study.Question{}, study.Played{}, study.Threats{},
		study.Replay{}, study.ReviewLine{}, study.PuzzleList{}, study.Revealed{}, puzzle.Outcome{},
		device.Change{}, device.ReadQuery{}, device.StoredLog{}, device.Refusal{}, matchlog.Finished{},
	},
	"src/games/football/wire.gen.ts": {
		footballgame.Tally{}, footballgame.LineUpChoices{}, footballgame.TurnChoices{}, footballgame.Danger{},
	},
	"src/games/aeroplane/wire.gen.ts": {aeroplanegame.Tally{}, aeroplanegame.Choices{}, aeroplanegame.Danger{}},
	"src/tournament/wire.gen.ts":      {tournament.View{}, tournament.Action{}, tournament.Event{}, director.Listing{}, server.CodeTarget{}},
}

func TestThePagesTypesAreCurrent(t *testing.T) {
	for path, roots := range wireTypes {
		file := typeScript{t: t, types: map[string]reflect.Type{}, texts: map[string]string{}}
		for _, root := range roots {
			file.name(reflect.TypeOf(root))
		}
		if *update {
			check.NoError(t, os.WriteFile(path, []byte(file.String()), 0o666))
		}
		committed, err := os.ReadFile(path)
		check.NoError(t, err)
		check.Equal(t, path+", which go test ./web -update writes", string(committed), file.String())
	}
}

// typeScript collects the declarations for one file, as encoding/json sees the Go types.
type typeScript struct {
	t     *testing.T
	types map[string]reflect.Type
	texts map[string]string
}

func (f typeScript) String() string {
	text := "// Code generated from the Go types by go test ./web -update. DO NOT EDIT.\n"
	for _, name := range slices.Sorted(maps.Keys(f.texts)) {
		text += "\n" + f.texts[name]
	}
	return text
}

func (f typeScript) name(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[json.RawMessage](), kind == reflect.Interface:
		return "unknown"
	case t == reflect.TypeFor[time.Time](), kind == reflect.String:
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Pointer:
		return f.name(t.Elem())
	case kind == reflect.Slice:
		return f.name(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + f.name(t.Elem()) + ">"
	case kind == reflect.Struct:
		f.declare(t)
		return t.Name()
	}
	return "number"
}

func (f typeScript) declare(t reflect.Type) {
	if known, taken := f.types[t.Name()]; taken {
		if known != t {
			f.t.Fatalf("%s and %s would have one name", known, t)
		}
		return
	}
	f.types[t.Name()] = t
	var bases []string
	var body string
	for field := range t.Fields() {
		switch {
		case field.Anonymous && field.Type.Kind() == reflect.Pointer:
			bases = append(bases, "Partial<"+f.name(field.Type)+">")
		case field.Anonymous:
			bases = append(bases, f.name(field.Type))
		case field.IsExported() && field.Tag.Get("json") != "-":
			body += f.property(field)
		}
	}
	head := t.Name()
	if len(bases) > 0 {
		head += " extends " + strings.Join(bases, ", ")
	}
	f.texts[t.Name()] = fmt.Sprintf("export interface %s {\n%s}\n", head, body)
}

// constants reads the values of a named string type from its package's source, since reflection cannot.
func (f typeScript) constants(t reflect.Type) (values []string) {
	_, folder, _ := strings.Cut(t.PkgPath(), "/internal/")
	files, _ := filepath.Glob(filepath.Join("..", "internal", folder, "*.go"))
	for _, file := range files {
		source, err := os.ReadFile(file)
		check.NoError(f.t, err)
		for _, found := range regexp.MustCompile(`(?m)^\t\w+ +`+t.Name()+` = "(.+)"`).FindAllSubmatch(source, -1) {
			values = append(values, string(found[1]))
		}
	}
	return values
}

func (f typeScript) property(field reflect.StructField) (text string) {
	name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
	value, values := f.name(field.Type), strings.FieldsFunc(field.Tag.Get("enum"), func(r rune) bool { return r == ',' })
	if name == "game" {
		for _, g := range games.All() {
			values = append(values, g.Info().Name)
		}
	}
	if len(values) == 0 {
		values = f.constants(field.Type)
	}
	if len(values) == 0 && field.Type.Kind() == reflect.Slice && field.Type.Elem().Kind() == reflect.String {
		values = f.constants(field.Type.Elem())
	}
	for i := range values {
		values[i] = strconv.Quote(values[i])
	}
	if union := strings.Join(values, " | "); union != "" && field.Type.Kind() == reflect.Slice {
		value = "(" + union + ")[]"
	} else if union != "" {
		value = union
	}
	if strings.HasPrefix(option, "omit") {
		name += "?"
	}
	if doc := field.Tag.Get("doc"); doc != "" {
		text = "  /** " + doc + " */\n"
	}
	return text + "  " + name + ": " + value + ";\n"
}
