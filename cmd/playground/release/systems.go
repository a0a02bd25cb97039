//go:build !js

package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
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

const propertyList = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleName</key><string>Q Playground</string>
	<key>CFBundleIdentifier</key><string>qplayground.desktop</string>
	<key>CFBundleExecutable</key><string>playground</string>
	<key>CFBundleIconFile</key><string>icon</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

func macFiles(program []byte, release string) []file {
	const contents = "Q Playground.app/Contents/"
	// An icns file is nested chunks, each a tag and a length that counts those eight bytes.
	chunk := func(tag string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(data))), data...)
	}
	icon := chunk("icns", append(chunk("ic07", logoPNG(128)), chunk("ic09", logoPNG(512))...))
	return []file{
		{path: contents + "MacOS/playground", data: program, program: true},
		{path: contents + "Info.plist", data: fmt.Appendf(nil, propertyList, digitsOf(release))},
		{path: contents + "Resources/icon.icns", data: icon},
	}
}

// digitsOf is a version as Windows and macOS want it. An untagged build has none.
func digitsOf(release string) string {
	return cmp.Or(regexp.MustCompile(`\d+\.\d+\.\d+`).FindString(release), "0.0.0")
}

func logoPNG(size int) []byte {
	var out bytes.Buffer
	check(png.Encode(&out, figure.Logo(size)))
	return out.Bytes()
}
