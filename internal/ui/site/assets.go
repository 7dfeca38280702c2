package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// contentTypes is spelt out because the mime package asks the host, which may know none of them.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

type asset struct {
	contentType string
	content     []byte
	// gzipped is false only for a format that is compressed already.
	gzipped bool
}

// compressors are reused, since each takes a megabyte and every page needs one.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func newAsset(extension string, content []byte) asset {
	if extension == ".png" {
		return asset{contentTypes[extension], content, false}
	}
	var gzipped bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&gzipped)
	_, _ = compressor.Write(content) // A buffer takes any write.
	_ = compressor.Close()
	return asset{contentTypes[extension], bytes.Clone(gzipped.Bytes()), true}
}

// add gives a file an address by its content, so that it can be cached for ever.
func (s *Site) add(name string, content []byte) (address string) {
	extension := path.Ext(name)
	address = fmt.Sprintf("/assets/%s-%.6x%s", strings.TrimSuffix(name, extension), sha256.Sum256(content), extension)
	s.assets[address], s.addresses[name] = newAsset(extension, content), address
	return address
}

func (s *Site) addPictures(sources fs.FS) error {
	return fs.WalkDir(sources, "pictures", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(sources, name)
		s.add(entry.Name(), content)
		return err
	})
}

func (a asset) send(w http.ResponseWriter, r *http.Request, status int) {
	w.Header().Set("Content-Type", a.contentType)
	w.Header().Add("Vary", "Accept-Encoding")
	var body io.Reader = bytes.NewReader(a.content)
	if a.gzipped && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
	} else if a.gzipped {
		body, _ = gzip.NewReader(body) // It is our own.
	}
	w.WriteHeader(status)
	_, _ = io.Copy(w, body)
}

const entryPoint = "src/main.ts"

// bundle compiles the sources into one script and one style sheet, by their extensions.
func bundle(sources fs.FS) (map[string][]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints:       []string{entryPoint},
		Outdir:            "out",
		Bundle:            true,
		Format:            esbuild.FormatESModule,
		Charset:           esbuild.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifySyntax:      true,
		MinifyIdentifiers: true,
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
		outputs[path.Ext(file.Path)] = file.Contents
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
