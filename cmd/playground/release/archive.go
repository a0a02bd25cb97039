//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"time"
)

// A file is one entry of an archive.
type file struct {
	path    string
	data    []byte
	program bool
}

// A fixed date makes the same source give the same archives.
var packedAt = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.program {
		return 0o755
	}
	return 0o644
}

func filesIn(root string) (files []file) {
	folder := os.DirFS(root)
	check(fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, file{path: path, data: must(fs.ReadFile(folder, path))})
		}
		return err
	}))
	return files
}

func zipped(top string, files []file) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: top + "/" + f.path, Method: zip.Deflate, Modified: packedAt}
		header.SetMode(f.mode())
		must(must(archive.CreateHeader(header)).Write(f.data))
	}
	check(archive.Close())
	return out.Bytes()
}

func tarred(top string, files []file) []byte {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	for _, f := range files {
		check(archive.WriteHeader(&tar.Header{Name: top + "/" + f.path, Mode: int64(f.mode()), Size: int64(len(f.data)), ModTime: packedAt}))
		must(archive.Write(f.data))
	}
	check(errors.Join(archive.Close(), packer.Close()))
	return out.Bytes()
}
