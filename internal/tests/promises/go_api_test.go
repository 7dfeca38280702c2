package promises

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/playfield/playfield/"

func TestTheGoAPIOnlyGrows(t *testing.T) {
	names, err := packages.Load(&packages.Config{Mode: packages.NeedName}, module+"...")
	if err != nil {
		t.Fatal(err)
	}
	var public []string
	for _, p := range names {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal/") {
			public = append(public, p.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, public...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages did not load: ", err)
	}
	var offered []string
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				offered = append(offered, features(object)...)
			}
		}
	}
	keep(t, "go-api.txt", offered)
}

func features(object types.Object) []string {
	name := strings.TrimPrefix(object.Pkg().Path(), module) + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(object.Type()), object.Val())}
	case *types.TypeName:
		return typeFeatures(name, object.Type())
	default:
		return []string{name + " " + spell(object.Type())}
	}
}

func typeFeatures(name string, t types.Type) (lines []string) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		lines = append(lines, name+" type struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s field %s", name, field.Name(), spell(field.Type())))
			}
		}
	} else {
		lines = append(lines, name+" type "+spell(t.Underlying()))
	}
	if types.Comparable(t) {
		lines = append(lines, name+" is comparable")
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if !method.Obj().Exported() {
			continue
		}
		receiver := "pointer"
		if ofValue.Lookup(nil, method.Obj().Name()) != nil {
			receiver = "value"
		}
		lines = append(lines, fmt.Sprintf("%s.%s %s method %s", name, method.Obj().Name(), receiver, spell(method.Type())))
	}
	return lines
}

// spell leaves out the names of parameters, which are free to change.
func spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var bare []*types.Var
	for v := range tuple.Variables() {
		bare = append(bare, types.NewParam(0, nil, "", v.Type()))
	}
	return types.NewTuple(bare...)
}
