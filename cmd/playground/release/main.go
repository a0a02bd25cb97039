//go:build !js

// Release packs the site and the desktop app for every platform into
// dist/release. Run it from the top of the repository, once the site is built.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"qplayground/cmd/playground/release/notices"
)

const folder = "dist/release"

// A target is a platform, by Go's names.
type target struct{ os, arch string }

func main() {
	version := flag.String("version", "", "the version to stamp, such as v1.2.0")
	flag.Parse()
	log.SetFlags(0)
	if *version == "" {
		log.Fatal("name the version with -version")
	}
	check(os.RemoveAll(folder))
	check(os.MkdirAll(folder, 0o755))

	var sums strings.Builder
	publish := func(name string, data []byte) {
		check(os.WriteFile(filepath.Join(folder, name), data, 0o644))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(folder, name))
	}
	stem := "q-playground-" + *version
	single := file{path: "playground.html", data: must(os.ReadFile("dist/playground.html"))}
	publish(stem+"-site.zip", zipped(stem+"-site", append(filesIn("dist/site"), single)))
	publish(stem+".html", single.data)

	for _, system := range systems {
		for _, arch := range []string{"amd64", "arm64"} {
			t, name := target{system.goos, arch}, stem+"-"+system.name+"-"+arch
			files := system.files(compile(t, *version), *version)
			files = append(files, file{path: notices.FileName, data: must(notices.Gather(t.os, t.arch, "./cmd/playground"))})
			files = append(files, manual()...)
			publish(name+system.ending, system.pack(name, files))
		}
	}
	check(os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644))
}

// On Windows it stays a console program, so that subcommands print and shells
// wait for them. Ebitengine closes the console that a double click opens.
func compile(t target, version string) []byte {
	program := filepath.Join(folder, "program")
	defer func() { check(os.Remove(program)) }()
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X qplayground/cmd/playground/cli.Version="+version, "-o", program, "./cmd/playground")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	build.Stderr = os.Stderr
	check(build.Run())
	return must(os.ReadFile(program))
}

func manual() []file {
	files := []file{{path: "README.md", data: must(os.ReadFile("README.md"))}, {path: "CHANGELOG.md", data: must(os.ReadFile("CHANGELOG.md"))}}
	for _, page := range filesIn("docs") {
		files = append(files, file{path: "docs/" + page.path, data: page.data})
	}
	return files
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
