package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"
)

// contentTypes is spelt out because the mime package asks the host, which may know none of them.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".bin":         "application/octet-stream",
	".webmanifest": "application/manifest+json",
}

type asset struct {
	contentType string
	content     []byte
	// gzipped is false only for a format that is compressed already.
	gzipped bool
	// hash is of the plain content. Only a file with an address has one.
	hash [sha256.Size]byte
}

// compressors are reused, since each takes a megabyte and every page needs one.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func newAsset(extension string, content []byte) asset {
	if extension == ".png" || extension == ".bin" {
		return asset{contentType: contentTypes[extension], content: content}
	}
	var gzipped bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&gzipped)
	_, _ = compressor.Write(content) // A buffer takes any write.
	_ = compressor.Close()
	return asset{contentType: contentTypes[extension], content: bytes.Clone(gzipped.Bytes()), gzipped: true}
}

// plain returns the content as it was given.
func (a asset) plain() []byte {
	if !a.gzipped {
		return a.content
	}
	unpacker, _ := gzip.NewReader(bytes.NewReader(a.content)) // It is our own.
	content, _ := io.ReadAll(unpacker)
	return content
}

// add gives a file an address by its content, so that it can be cached for ever.
func (s *Site) add(name string, content []byte) (address string) {
	extension := path.Ext(name)
	address = fmt.Sprintf("%sassets/%s-%.6x%s", s.root(), strings.TrimSuffix(name, extension), sha256.Sum256(content), extension)
	if s.host == singleFile {
		address = fmt.Sprintf("data:%s;base64,%s", strings.ReplaceAll(contentTypes[extension], " ", ""), base64.StdEncoding.EncodeToString(content))
	}
	s.addAt(address, name, content)
	return address
}

func (s *Site) addAt(address, name string, content []byte) {
	file := newAsset(path.Ext(name), content)
	file.hash = sha256.Sum256(content)
	s.assets[address], s.addresses[name] = file, address
}

var chunkName = regexp.MustCompile(`^(\w+)-[A-Z0-9]{8}\.js$`)

// addChunks adds the page's chunks under their own names. Their styles are in the one style sheet.
func (s *Site) addChunks(bundled map[string][]byte) error {
	for file, content := range bundled {
		parts := chunkName.FindStringSubmatch(file)
		if parts == nil {
			continue
		}
		name := parts[1] + ".js"
		if name != sharedChunk && name != extrasChunk || s.addresses[name] != "" {
			return fmt.Errorf("the page cannot load the chunk %s: only the extra pages may be imported on demand", file)
		}
		s.addAt(s.root()+"assets/"+file, name, content)
	}
	return nil
}

func (s *Site) addPictures(sources fs.FS) error {
	return fs.WalkDir(sources, "pictures", func(name string, entry fs.DirEntry, err error) error {
		// Only a server can give a link a preview.
		if err != nil || entry.IsDir() || s.host != server && isPreviewPicture(entry.Name()) {
			return err
		}
		content, err := fs.ReadFile(sources, name)
		s.add(entry.Name(), content)
		return err
	})
}

const slowestBytesPerSecond = 4000

func (a asset) send(w http.ResponseWriter, r *http.Request, status int) {
	w.Header().Set("Content-Type", a.contentType)
	w.Header().Add("Vary", "Accept-Encoding")
	body := a.content
	if a.gzipped && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
	} else {
		body = a.plain()
	}
	// The engine takes longer than the server's usual limit on a weak signal.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(time.Minute + time.Duration(len(body)/slowestBytesPerSecond)*time.Second))
	w.WriteHeader(status)
	_, _ = w.Write(body)
}
