//go:build !js

package main

import (
	"bytes"
	"fmt"
	"html"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// notices gathers the licences of everything that is compiled in for a target.
func notices(t target) file {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`
	modules := strings.FieldsFunc(t.goCommand("list", "-deps", "-f", format, "./cmd/playground"), func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	modules = append([]string{"Go|" + t.goCommand("env", "GOROOT")}, slices.Compact(modules)...)

	text := []byte("Q Playground includes the following software.\nIts colour ramp is viridis, by Stéfan van der Walt and Nathaniel Smith (CC0).\n")
	quote := func(title, path string) {
		text = fmt.Appendf(text, "\n==== %s ====\n\n%s", title, must(os.ReadFile(path)))
	}
	for _, module := range modules {
		name, dir, _ := strings.Cut(module, "|")
		before := len(text)
		for _, entry := range must(os.ReadDir(dir)) {
			if licenceName.MatchString(entry.Name()) {
				quote(name, filepath.Join(dir, entry.Name()))
			}
		}
		if len(text) == before {
			log.Fatalf("%s has no licence file", name)
		}
		if strings.HasPrefix(name, "golang.org/x/image ") {
			quote("The Go fonts", filepath.Join(dir, "font/gofont/ttfs/README"))
		}
	}
	return file{path: "NOTICES.txt", data: text}
}

// singlePage travels alone, so it carries the notices within it.
func singlePage(notices file) file {
	page := must(os.ReadFile("dist/playground.html"))
	end := bytes.LastIndex(page, []byte("</body>"))
	carried := `<template id="notices">` + html.EscapeString(string(notices.data)) + "</template>"
	return file{path: "playground.html", data: slices.Concat(page[:end], []byte(carried), page[end:])}
}
