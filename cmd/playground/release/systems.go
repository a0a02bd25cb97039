//go:build !js

package main

import (
	"bytes"
	"cmp"
	"image/png"
	"regexp"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"qplayground/game/draw/figure"
)

// systems says how each operating system likes a program to be wrapped.
var systems = []struct {
	goos, name, ending string
	pack               func(top string, files []file) []byte
	files              func(program []byte, version string) []file
}{
	{"linux", "linux", ".tar.gz", tarred, linuxFiles},
	{"windows", "windows", ".zip", zipped, windowsFiles},
	{"darwin", "macos", ".zip", zipped, macFiles},
}

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Q Playground
Comment=Draw a gridworld and watch Q-learning learn it
Exec=playground %f
Icon=q-playground
Categories=Education;Science;
StartupWMClass=q-playground
`

func linuxFiles(program []byte, _ string) []file {
	return []file{
		{path: "playground", data: program, program: true},
		{path: "q-playground.desktop", data: []byte(desktopEntry)},
		{path: "q-playground.png", data: logoPNG(256)},
	}
}

func windowsFiles(program []byte, release string) []file {
	var resources winres.ResourceSet
	check(resources.SetIcon(winres.ID(1), must(winres.NewIconFromResizedImage(figure.Logo(256), nil))))
	var info version.Info
	info.SetFileVersion(digitsOf(release))
	info.SetProductVersion(release)
	check(info.Set(version.LangDefault, version.ProductName, "Q Playground"))
	check(info.Set(version.LangDefault, version.FileDescription, "Q Playground"))
	resources.SetVersionInfo(info)
	var out bytes.Buffer
	check(resources.WriteToEXE(&out, bytes.NewReader(program)))
	return []file{{path: "playground.exe", data: out.Bytes(), program: true}}
}

// macFiles is the bare program, which Go's linker signs where macOS requires it. In an
// application bundle that signature would lack a resource seal, and macOS would call the app damaged.
func macFiles(program []byte, _ string) []file {
	return []file{{path: "playground", data: program, program: true}}
}

// digitsOf is a version as Windows wants it. An untagged build has none.
func digitsOf(release string) string {
	return cmp.Or(regexp.MustCompile(`\d+\.\d+\.\d+`).FindString(release), "0.0.0")
}

func logoPNG(size int) []byte {
	var out bytes.Buffer
	check(png.Encode(&out, figure.Logo(size)))
	return out.Bytes()
}
