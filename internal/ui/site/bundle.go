package site

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// entryPoints are the sources of the scripts, by the scripts' names.
var entryPoints = []esbuild.EntryPoint{
	{OutputPath: "site", InputPath: "src/main.ts"},
	{OutputPath: "boot", InputPath: "src/boot.ts"},
	{OutputPath: "worker", InputPath: "src/device/worker.ts"},
	{OutputPath: "service-worker", InputPath: "src/device/service-worker.ts"},
}

// bundle compiles the sources into scripts and one style sheet, by their names.
func bundle(sources fs.FS) (map[string][]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPointsAdvanced: entryPoints,
		Outdir:              "out",
		Bundle:              true,
		Format:              esbuild.FormatIIFE,
		Charset:             esbuild.CharsetUTF8,
		MinifyWhitespace:    true,
		MinifySyntax:        true,
		MinifyIdentifiers:   true,
		Engines: []esbuild.Engine{
			{Name: esbuild.EngineChrome, Version: "111"},
			{Name: esbuild.EngineFirefox, Version: "121"},
			{Name: esbuild.EngineSafari, Version: "16.4"},
		},
		Plugins: []esbuild.Plugin{readFrom(sources)},
	})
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
			return esbuild.OnLoadResult{Contents: new(string(text)), Loader: loaders[path.Ext(args.Path)]}, err
		})
	}}
}
