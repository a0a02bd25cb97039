package document

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/graph"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/maps/taxi"
)

// Kinds lists the kinds of world that a document can hold. The first is the one to ask for if it has none.
var Kinds = []maps.Kind{grid.Kind, graph.Kind, taxi.Kind}

// Decode reads a TOML document. Errors name the line where they can.
func Decode(text string) (Document, error) {
	root, err := param.ParseTOML(text)
	if err != nil {
		return Document{}, err
	}
	return DecodeTable(root)
}

// DecodeTable reads a document from parsed TOML.
func DecodeTable(root *param.Table) (Document, error) {
	var d Document
	if format := root.Whole("format", 1, param.MaxStep, Format); format > Format {
		return d, fmt.Errorf("this document is in format %d, which is newer than this version of Q Playground can read (format %d); open it in a newer one", format, Format)
	}
	d.Top = root.Values(param.AtTop)
	d.Step = root.Whole("step", 0, param.MaxStep, 0)
	if hashes := root.Text("hash"); hashes != "" {
		d.Result = Result{Step: d.Step, Hashes: strings.Fields(hashes)}
	}
	kind := Kinds[max(0, slices.IndexFunc(Kinds, func(kind maps.Kind) bool { return root.Has(kind.Table) }))]
	for _, other := range Kinds {
		if other.Table != kind.Table && root.Has(other.Table) {
			root.Fail(other.Table, fmt.Errorf("a document has [%s] or [%s], not both", kind.Table, other.Table))
		}
	}
	reader := changeReader{editKeys: kind.EditKeys}
	d.World, reader.readEdit = kind.Decode(root.Table(kind.Table))
	for _, agent := range root.Tables("agents") {
		d.Agents = append(d.Agents, agent.Values(param.InAgent))
		agent.Finish()
	}
	if d.Agents == nil {
		d.Agents = []param.Values{nil}
	} else if len(d.Agents) > param.MaxAgents {
		root.Fail("agents", fmt.Errorf("there can be at most %d agents, not %d", param.MaxAgents, len(d.Agents)))
	}
	for scope, name := range []string{param.InView: "view", param.InExperiment: "experiment", param.InDataset: "dataset"} {
		if name == "" {
			continue
		}
		part := root.Table(name)
		*d.Part(param.Scope(scope)) = part.Values(param.Scope(scope))
		if name == "dataset" && part.Has("csv") {
			d.Log = decodeLog(part, d.World)
		}
		part.Finish()
	}
	changes := root.Tables("changes")
	root.Finish()
	if root.Err() == nil {
		root.Fail("agents", d.CheckAgents())
		d.Changes = reader.readAll(changes, d.Setup)
	}
	return d, root.Err()
}

// decodeLog does not compare the log with the world, which may have been redrawn since.
func decodeLog(dataset *param.Table, world maps.World) *Log {
	text := dataset.Text("csv")
	if dataset.Err() != nil {
		return nil
	}
	file, err := ParseLog(text, world, nil)
	if err != nil {
		dataset.Fail("csv", err)
		return nil
	}
	return file.Log
}
