package promises

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

type openAPI struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]schema }
}

type operation struct {
	Parameters []struct {
		Name, In string
		Required bool
		Schema   schema
	}
	RequestBody body
	Responses   map[string]body
}

type body struct {
	Content map[string]struct{ Schema schema }
}

type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any
	Enum                 []any
	Required             []string
	Properties           map[string]schema
	Items                *schema
	AdditionalProperties *valuesSchema
}

// valuesSchema is a map's schema for its values, which OpenAPI may also give as a boolean.
type valuesSchema struct{ *schema }

func (v *valuesSchema) UnmarshalJSON(text []byte) error {
	if text[0] == '{' {
		return json.Unmarshal(text, &v.schema)
	}
	return nil
}

func (s schema) String() string {
	switch {
	case s.Ref != "":
		return path.Base(s.Ref)
	case s.Items != nil:
		return "list of " + s.Items.String()
	case s.AdditionalProperties != nil && s.AdditionalProperties.schema != nil:
		return "map of " + s.AdditionalProperties.String()
	case s.Type == nil:
		return "any"
	}
	return fmt.Sprint(s.Type)
}

func TestTheRoutesOnlyGrow(t *testing.T) {
	site := httptest.NewServer(server.New(server.Config{Limits: server.DefaultLimits()}))
	defer site.Close()
	document := servertest.Call[openAPI](t, servertest.Client{URL: site.URL}, "GET /api/v1/openapi.json", nil)

	var offered []string
	for route, operations := range document.Paths {
		for method, o := range operations {
			offered = append(offered, document.operationFeatures(strings.ToUpper(method)+" "+route, o)...)
		}
	}
	for name, s := range document.Components.Schemas {
		for field, property := range s.Properties {
			offered = append(offered, fmt.Sprintf("%s.%s %s", name, field, property))
			for _, value := range property.Enum {
				offered = append(offered, fmt.Sprintf("%s.%s may be %v", name, field, value))
			}
		}
		for _, field := range s.Required {
			offered = append(offered, fmt.Sprintf("%s.%s is always there", name, field))
		}
	}
	keep(t, "routes.txt", offered)
}

// operationFeatures puts all that a caller must send on one line, since asking for more is a break.
func (d openAPI) operationFeatures(route string, o operation) (lines []string) {
	var needs []string
	for _, p := range o.Parameters {
		if lines = append(lines, fmt.Sprintf("%s takes %s %s in the %s", route, p.Schema, p.Name, p.In)); p.Required {
			needs = append(needs, p.Name)
		}
	}
	for _, content := range o.RequestBody.Content {
		lines = append(lines, fmt.Sprintf("%s takes %s", route, content.Schema))
		needs = append(needs, d.Components.Schemas[content.Schema.String()].Required...)
	}
	for status, response := range o.Responses {
		lines = append(lines, fmt.Sprintf("%s gives %s", route, status))
		for kind, content := range response.Content {
			lines = append(lines, fmt.Sprintf("%s gives %s as %s %s", route, status, kind, content.Schema))
		}
	}
	slices.Sort(needs)
	return append(lines, fmt.Sprintf("%s needs only %v", route, needs))
}
