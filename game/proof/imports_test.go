package proof

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers are in the order of docs/architecture.md. A package may import only from its own layer and those before.
var layers = []string{"rl", "maps", "game/run", "game/course", "game/draw", "game/app", "game/ui"}

func layerOf(name string) int {
	at := slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(name+"/", layer+"/") })
	if at < 0 {
		return len(layers)
	}
	return at
}

// eachSource parses every Go file that is not a test, and gives its path from the top of the project.
func eachSource(t *testing.T, visit func(name string, file *ast.File)) {
	check(t, fs.WalkDir(os.DirFS("../.."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == ".git" || entry.Name() == "testdata":
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("../..", name), nil, parser.SkipObjectResolution)
		if err == nil {
			visit(name, file)
		}
		return err
	}))
}

func ownImports(file *ast.File) (imported []string) {
	for _, spec := range file.Imports {
		if name, own := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "qplayground/"); own {
			imported = append(imported, name)
		}
	}
	return imported
}

func TestImportsPointOneWay(t *testing.T) {
	eachSource(t, func(name string, file *ast.File) {
		for _, imported := range ownImports(file) {
			if layerOf(imported) > layerOf(name) {
				t.Errorf("%s imports %s, which is above it", name, imported)
			}
		}
	})
}

// The library must stay usable alone, and a program that imports Ebitengine panics in a Web Worker.
func TestOnlyTheLoopNeedsEbitengine(t *testing.T) {
	for packages, banned := range map[string]string{
		"qplayground/rl/...":      "github.com/",
		"qplayground/web/worker":  "ebiten",
		"qplayground/game/ui/...": "ebiten",
	} {
		cmd := exec.Command("go", "list", "-deps", packages)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		imported, err := cmd.Output()
		check(t, err)
		if strings.Contains(string(imported), banned) {
			t.Errorf("%s depends on %s", packages, banned)
		}
	}
}

// gridFiles may know that a world is a grid: its formats, its board, and the tools that draw it.
var gridFiles = []string{
	"maps/importer/*", "maps/gym/*", "maps/mapstest/*", "maps/document/decode.go", "maps/document/logread.go", "maps/document/logwrite.go", "maps/link/link.go",
	"game/course/lesson/drawing.go",
	"game/draw/figure/grid*.go", "game/draw/figure/thumbnail.go", "game/draw/figure/kinds.go",
	"game/app/commands_grid.go", "game/app/drawing.go", "game/app/tools.go", "game/app/script/*",
	"game/ui/stage/grid.go", "game/ui/panel/grid.go",
	"cmd/playground/cli/board.go", "web/bench/native/*",
}

func TestOnlyTheGridsOwnFilesKnowOfCells(t *testing.T) { expectOnly(t, gridFiles, "maps/grid") }

// expectOnly fails for each file that imports a kind of world and is not one of its own.
func expectOnly(t *testing.T, ownFiles []string, kind string) {
	eachSource(t, func(name string, file *ast.File) {
		allowed := slices.ContainsFunc(ownFiles, func(pattern string) bool {
			matches, _ := path.Match(pattern, name)
			return matches
		})
		if !allowed && slices.Contains(ownImports(file), kind) {
			t.Errorf("%s imports %s; use the contract in package maps", name, kind)
		}
	})
}

// graphFiles may know that a world is a graph: its formats, its diagram, and the tools that edit it.
var graphFiles = []string{
	"maps/importer/*", "maps/gym/*", "maps/mapstest/*", "maps/taxi/*", "maps/document/decode.go", "maps/document/transitionscsv.go",
	"game/draw/figure/graph*.go", "game/draw/figure/kinds.go",
	"game/app/commands_graph.go", "game/app/graph*.go", "game/ui/stage/graph*.go", "game/ui/panel/graph*.go",
}

func TestOnlyTheGraphsOwnFilesKnowOfTransitions(t *testing.T) {
	expectOnly(t, graphFiles, "maps/graph")
}

func TestNoOwnerInTheAppOutgrowsItsJob(t *testing.T) {
	methods := map[string]int{}
	eachSource(t, func(name string, file *ast.File) {
		for _, declaration := range file.Decls {
			function, isFunction := declaration.(*ast.FuncDecl)
			if path.Dir(name) != "game/app" || !isFunction || function.Recv == nil {
				continue
			}
			if pointer, isPointer := function.Recv.List[0].Type.(*ast.StarExpr); isPointer {
				methods[pointer.X.(*ast.Ident).Name]++
			}
		}
	})
	if methods["App"] == 0 {
		t.Fatal("the app's source was not found")
	}
	for owner, count := range methods {
		if count > 60 {
			t.Errorf("%s has %d methods", owner, count)
		}
	}
}

// An if header may name a value for its condition, as in "if err := f(); err != nil", and do nothing else.
func TestNoIfHeaderHidesASideEffect(t *testing.T) {
	eachSource(t, func(name string, file *ast.File) {
		ast.Inspect(file, func(node ast.Node) bool {
			statement, isIf := node.(*ast.IfStmt)
			if !isIf || statement.Init == nil {
				return true
			}
			if assignment, assigns := statement.Init.(*ast.AssignStmt); !assigns || assignment.Tok != token.DEFINE {
				t.Errorf("%s: the if header at byte %d has a side effect; give that a line of its own", name, statement.Pos())
			}
			return true
		})
	})
}
