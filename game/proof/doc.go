// Package proof holds only tests. They check the numbers that people see, by
// the way those are really made: from a document, through packages maps and run.
//
// The expected values are in maps/testdata/reference, whose files name their
// sources. TestGoldenHashes reads no files, so it also runs in wasm and under
// an emulator:
//
//	GOARCH=arm64 go test -exec qemu-aarch64 -run GoldenHashes ./game/proof
//	GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run GoldenHashes ./game/proof
package proof
