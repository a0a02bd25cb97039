package main

import (
	"archive/zip"
	"bytes"
	"testing"
)

func TestMacOSGetsABareProgramThatCanRun(t *testing.T) {
	packed := zipped("top", macFiles([]byte("program"), "v1.0.0"))
	archive := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
	if len(archive.File) != 1 {
		t.Fatalf("there are %d files, and a bundle would need a resource seal", len(archive.File))
	}
	if program := archive.File[0]; program.Name != "top/playground" || program.Mode() != 0o755 {
		t.Errorf("got %s with mode %v", program.Name, program.Mode())
	}
}
