package server

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestOpenAPIAndTheReferenceCoverEveryRoute(t *testing.T) {
	f := serve(t)
	reply := f.anyone.Send(t, "GET /api/v1/openapi.json", nil)
	document, err := servertest.Decode[struct {
		OpenAPI string
		Paths   map[string]map[string]struct {
			Parameters []struct{ Name, In string }
			Responses  map[string]struct{ Content map[string]any }
		}
		Components struct{ Schemas map[string]any }
	}](reply)
	f.must(err)
	f.want("the version", document.OpenAPI, "3.1.0")

	var under []string
	reference, err := os.ReadFile("../../../docs/bots/api.md")
	f.must(err)
	for path, operations := range document.Paths {
		path = strings.TrimPrefix(path, "/api/v1")
		for method, operation := range operations {
			route := strings.ToUpper(method) + " " + path
			under = append(under, route)
			f.want(route+" is in docs/bots/api.md", strings.Contains(string(reference), "`"+route), true)
			f.want(route+" has responses", len(operation.Responses) > 0, true)
			declared := slices.ContainsFunc(operation.Parameters, func(p struct{ Name, In string }) bool {
				return p.In == "path" && strings.Contains(path, "{"+p.Name+"}")
			})
			f.want(route+" declares a path parameter", declared, strings.Contains(path, "{"))
		}
	}
	slices.Sort(under)
	f.want("the routes", under, []string{
		"DELETE /bots", "DELETE /search", "DELETE /tournaments/{id}",
		"GET /bots", "GET /codes/{code}", "GET /codes/{code}/target", "GET /games", "GET /inbox", "GET /inbox/live",
		"GET /matches/{id}", "GET /matches/{id}/choices", "GET /matches/{id}/consequence", "GET /matches/{id}/events",
		"GET /matches/{id}/live", "GET /matches/{id}/moves", "GET /matches/{id}/preview", "GET /matches/{id}/ratings",
		"GET /matches/{id}/record", "GET /opponents", "GET /ratings", "GET /search",
		"GET /tournaments", "GET /tournaments/plan", "GET /tournaments/{id}", "GET /tournaments/{id}/events", "GET /tournaments/{id}/live",
		"GET /tournaments/{id}/records", "GET /tournaments/{id}/results.csv",
		"POST /bots", "POST /matches", "POST /matches/{id}/actions", "POST /matches/{id}/block", "POST /matches/{id}/reactions", "POST /matches/{id}/seen",
		"POST /search", "POST /tournaments", "POST /tournaments/{id}/actions",
	})

	record := document.Paths[matchPath+"/record"]["get"].Responses["200"]
	f.want("a record's types", slices.Collect(maps.Keys(record.Content)), []string{"text/plain"})

	referred := map[string]bool{}
	for _, ref := range regexp.MustCompile(`"#/components/schemas/(\w+)"`).FindAllStringSubmatch(reply.Body, -1) {
		referred[ref[1]] = true
	}
	f.want("the schemas", slices.Sorted(maps.Keys(document.Components.Schemas)), slices.Sorted(maps.Keys(referred)))
}

func TestRepliesFitTheirSchemas(t *testing.T) {
	f := serve(t)
	registry := huma.NewMapRegistry("#/components/schemas/", huma.DefaultSchemaNamer)
	schema := registry.Schema(reflect.TypeFor[table.Update](), true, "")
	for _, request := range []string{oneDevice, `{"game":"football","options":"minutes=5","players":{"home":"me","away":"me"}}`} {
		view := f.ada.Create(t, request)
		for range 4 {
			view = f.ada.Step(t, view)
		}
		f.ada.Act(t, view, match.Action{Action: "resign"})
		var update any
		f.must(json.Unmarshal([]byte(f.ada.Send(t, get(view, "/events"), nil).Body), &update))
		var result huma.ValidateResult
		huma.Validate(registry, schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, update, &result)
		f.want("the faults", result.Errors, []error{})
	}
}
