package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// The page's script is split into these, which import each other by the names that esbuild gives them.
const (
	sharedChunk = "chunk.js"
	extrasChunk = "extras.js"
)

// bundle compiles the sources into scripts and one style sheet, by their names. With split, the page's script
// is a module, and what it imports on demand is in chunks, whose names have their hash.
func bundle(sources fs.FS, split bool) (map[string][]byte, error) {
	page := esbuild.BuildOptions{
		EntryPointsAdvanced: []esbuild.EntryPoint{{OutputPath: "site", InputPath: "src/main.ts"}},
		Format:              esbuild.FormatIIFE,
	}
	if split {
		page.Format, page.Splitting = esbuild.FormatESModule, true
	}
	outputs, err := compile(sources, page)
	if err != nil {
		return nil, err
	}
	others, err := compile(sources, esbuild.BuildOptions{
		EntryPointsAdvanced: []esbuild.EntryPoint{
			{OutputPath: "boot", InputPath: "src/boot.ts"},
			{OutputPath: "worker", InputPath: "src/device/worker.ts"},
			{OutputPath: "service-worker", InputPath: "src/device/service-worker.ts"},
			{OutputPath: "notice-worker", InputPath: "src/push/worker.ts"},
		},
		Format: esbuild.FormatIIFE,
	})
	maps.Copy(outputs, others)
	return outputs, err
}

var browsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "111"},
	{Name: esbuild.EngineFirefox, Version: "121"},
	{Name: esbuild.EngineSafari, Version: "16.4"},
}

func compile(sources fs.FS, options esbuild.BuildOptions) (map[string][]byte, error) {
	options.Outdir, options.Bundle, options.Charset = "out", true, esbuild.CharsetUTF8
	options.MinifyWhitespace, options.MinifySyntax, options.MinifyIdentifiers = true, true, true
	options.Engines = browsers
	options.Plugins = []esbuild.Plugin{readFrom(sources)}
	result := esbuild.Build(options)
	if len(result.Errors) > 0 {
		messages := esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{Kind: esbuild.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	outputs := map[string][]byte{}
	for _, file := range result.OutputFiles {
		outputs[filepath.Base(file.Path)] = file.Contents
	}
	return outputs, nil
}

var loaders = map[string]esbuild.Loader{".ts": esbuild.LoaderTS, ".css": esbuild.LoaderCSS, ".json": esbuild.LoaderJSON}

// readFrom makes esbuild read from sources and never from the disk.
func readFrom(sources fs.FS) esbuild.Plugin {
	const namespace = "web"
	return esbuild.Plugin{Name: namespace, Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
			if args.Kind == esbuild.ResolveCSSURLToken {
				return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
			}
			name := path.Join(path.Dir(args.Importer), args.Path)
			if path.Ext(name) == "" {
				name += ".ts"
			}
			return esbuild.OnResolveResult{Path: name, Namespace: namespace}, nil
		})
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".", Namespace: namespace}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			text, err := fs.ReadFile(sources, args.Path)
			if err == nil && path.Ext(args.Path) == ".css" && strings.HasPrefix(args.Path, "src/tournament/") {
				return asScript(string(text)), nil
			}
			return esbuild.OnLoadResult{Contents: new(string(text)), Loader: loaders[path.Ext(args.Path)]}, err
		})
	}}
}

// asScript has styles come with the script that imports them. Otherwise they join the one sheet, which the first page loads.
func asScript(styles string) esbuild.OnLoadResult {
	small := esbuild.Transform(styles, esbuild.TransformOptions{Loader: esbuild.LoaderCSS, Engines: browsers, MinifyWhitespace: true, MinifySyntax: true})
	quoted, _ := json.Marshal(string(small.Code)) // A string always can be.
	script := fmt.Sprintf("const sheet = new CSSStyleSheet(); sheet.replaceSync(%s); document.adoptedStyleSheets.push(sheet)", quoted)
	return esbuild.OnLoadResult{Contents: &script, Loader: esbuild.LoaderJS, Errors: small.Errors}
}
