//go:build !js

// Package notices gathers the licences of the software that a program includes.
package notices

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// FileName is what the notices are called beside a program.
const FileName = "NOTICES.txt"

const preface = `Q Playground includes the following software.
Its colour ramp is viridis, by Stéfan van der Walt and Nathaniel Smith (CC0).
`

// Go's licence is kept here because Debian's and Homebrew's Go leave it out of GOROOT.
//
//go:embed go-licence.txt
var goLicence []byte

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)[^.]*(\.md|\.txt)?$`)

// A dependency is a package, as go list describes it.
type dependency struct {
	ImportPath, Dir string
	Module          *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// Gather quotes the licences of everything that is compiled into some packages for a platform.
func Gather(goos, goarch string, packages ...string) ([]byte, error) {
	list := exec.Command("go", append([]string{"list", "-deps", "-buildvcs=false", "-json=ImportPath,Dir,Module"}, packages...)...)
	list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list the packages in use: %w", err)
	}
	files := map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(listed)); decoder.More(); {
		var d dependency
		if err := decoder.Decode(&d); err != nil {
			return nil, err
		}
		if d.Module == nil || d.Module.Main {
			continue
		}
		found, err := d.licences()
		if err != nil {
			return nil, err
		}
		maps.Copy(files, found)
	}

	const quotation = "\n==== %s ====\n\n%s"
	text := fmt.Appendf([]byte(preface), quotation, "Go", goLicence)
	for _, title := range slices.Sorted(maps.Keys(files)) {
		licence, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, quotation, title, licence)
	}
	return text, nil
}

// licences gives the paths, by title, of the licences in a package's folder and those above it in its module.
func (d dependency) licences() (map[string]string, error) {
	files := map[string]string{}
	for name, folder := d.ImportPath, d.Dir; len(name) >= len(d.Module.Path); name, folder = path.Dir(name), filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				files[fmt.Sprintf("%s %s (%s)", name, d.Module.Version, entry.Name())] = filepath.Join(folder, entry.Name())
			}
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file", d.Module.Path)
	}
	if strings.HasPrefix(d.ImportPath, "golang.org/x/image/font/gofont/") {
		files["The Go fonts"] = filepath.Join(d.Module.Dir, "font/gofont/ttfs/README")
	}
	return files, nil
}
