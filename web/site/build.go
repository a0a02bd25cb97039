package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"qplayground/cmd/playground/release/notices"
)

// A builder keeps its first error, so that the steps read straight through.
type builder struct {
	mu  sync.Mutex
	err error
}

func (b *builder) check(err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.err == nil {
		b.err = err
	}
}

func build(out string) error {
	var b builder
	var app, worker []byte
	var compiling sync.WaitGroup
	compiling.Go(func() { app = b.compile("./cmd/playground") })
	compiling.Go(func() { worker = b.compile("./web/worker") })
	script := b.bundle("main.ts", map[string]any{"WORKER_SCRIPT": b.bundle("worker.ts", nil)})
	head := "<style>" + themeRules() + b.bundle("style.css", nil) + "</style>" + favicon()
	template := b.read("web/index.html")
	licences, err := notices.Gather("js", "wasm", "./cmd/playground", "./web/worker")
	b.check(err)
	compiling.Wait()
	page := func(body string) string {
		return strings.NewReplacer("<!-- head -->", head, "<!-- body -->", iconSymbols()+body).Replace(string(template))
	}

	// Names hold a digest of their contents, so files of two versions are never mixed.
	// The programs do not end in .gz, which some servers would inflate on the way.
	files := map[string][]byte{}
	digests := map[string]string{}
	add := func(name, ending string, data []byte) string {
		digest := sha256.Sum256(data)
		name = fmt.Sprintf("%s-%x.%s", name, digest[:5], ending)
		files[name] = data
		digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
		return name
	}
	var linked, inlined string
	for _, program := range []struct {
		name string
		data []byte
	}{{"app", app}, {"worker", worker}} {
		opening := fmt.Sprintf(`<script type="application/gzip" id="program-%s" data-size="%d"`, program.name, len(program.data))
		linked += fmt.Sprintf(`%s data-src="%s"></script>`, opening, add(program.name, "bin", program.data))
		inlined += opening + ">" + base64.StdEncoding.EncodeToString(program.data) + "</script>"
	}
	index := page(linked + fmt.Sprintf(`<script src="%s"></script>`, add("page", "js", []byte(script))))
	files["offline.js"] = []byte(b.bundle("offline.ts", map[string]any{"PAGE": index, "FILES": digests}))
	files["index.html"] = []byte(index)
	files["q-playground.js"] = []byte(b.bundle("element.ts", nil))
	files[notices.FileName] = licences
	// The single file travels alone, so it carries the notices within it.
	single := page(`<template id="notices">` + html.EscapeString(string(licences)) + "</template>" + inlined + "<script>" + script + "</script>")
	if b.err != nil {
		return b.err
	}

	site := filepath.Join(out, "site")
	b.check(os.RemoveAll(site))
	b.check(os.CopyFS(site, os.DirFS("web/static")))
	for name, data := range files {
		b.check(os.WriteFile(filepath.Join(site, name), data, 0o644))
	}
	b.check(os.WriteFile(filepath.Join(out, "playground.html"), []byte(single), 0o644))
	return b.err
}

func (b *builder) read(path string) []byte {
	data, err := os.ReadFile(path)
	b.check(err)
	return data
}

// coldPackages are compiled without inlining, which takes a tenth off the download.
var coldPackages = []string{
	"archive/...", "encoding/csv", "encoding/gob", "encoding/json", "fmt", "go/...", "log/...", "math/big", "net/...", "os/...", "reflect", "regexp/...", "text/...",
	"github.com/BurntSushi/...", "github.com/hajimehoshi/ebiten/v2/internal/shader/...", "github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
	"qplayground/game/app/...", "qplayground/game/course/lesson", "qplayground/game/draw/export", "qplayground/game/draw/layout", "qplayground/game/run/explain",
	"qplayground/game/ui/control", "qplayground/game/ui/panel",
	"qplayground/maps/document", "qplayground/maps/graph", "qplayground/maps/gym", "qplayground/maps/importer", "qplayground/maps/link", "qplayground/maps/taxi",
}

// compile returns a program as gzipped wasm.
func (b *builder) compile(pkg string) []byte {
	folder, err := os.MkdirTemp("", "q-playground-site")
	b.check(err)
	defer func() { b.check(os.RemoveAll(folder)) }()
	program := filepath.Join(folder, "program.wasm")
	// Bounds checks cost the learners a quarter of their speed in wasm. They are
	// off in that one package, whose tests run with them on.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=qplayground/rl=-B"}
	for _, cold := range coldPackages {
		args = append(args, "-gcflags="+cold+"=-l")
	}
	cmd := exec.Command("go", append(args, "-o", program, pkg)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	b.check(cmd.Run())

	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = writer.Write(b.read(program))
	b.check(errors.Join(err, writer.Close()))
	return packed.Bytes()
}

// bundle makes one classic script or style sheet, with some constants filled in.
func (b *builder) bundle(entry string, constants map[string]any) string {
	define := map[string]string{}
	for name, value := range constants {
		encoded, err := json.Marshal(value)
		b.check(err)
		define[name] = string(encoded)
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"web/src/" + entry}, Define: define, Bundle: true, Format: api.FormatIIFE,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true, LogLevel: api.LogLevelWarning,
		Engines: []api.Engine{{Name: api.EngineChrome, Version: "108"}, {Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineSafari, Version: "16.4"}},
	})
	if len(result.Errors) > 0 {
		b.check(fmt.Errorf("cannot bundle %s: %s", entry, result.Errors[0].Text))
		return ""
	}
	return string(result.OutputFiles[0].Contents)
}
