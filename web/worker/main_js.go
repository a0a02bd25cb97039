// Worker computes blocks of experiments in a Web Worker. It is a program of its
// own because one that imports Ebitengine cannot start there.
package main

import (
	"context"
	"syscall/js"

	"qplayground/game/app/host"
	"qplayground/game/run"
	"qplayground/maps"
	"qplayground/rl/lab"
)

// A bench keeps the latest experiment set up, since its blocks come one by one.
type bench struct {
	document js.Value
	worker   *lab.Worker
}

func (b *bench) compute(document js.Value, index int) (*lab.Block, error) {
	if !document.Equal(b.document) {
		doc, err := maps.Decode(document.String())
		if err != nil {
			return nil, err
		}
		experiment, err := run.Experiment(doc, false)
		if err != nil {
			return nil, err
		}
		b.document, b.worker = document, lab.NewWorker(experiment)
	}
	return b.worker.Compute(context.Background(), index)
}

func main() {
	var b bench
	js.Global().Set("computeBlock", js.FuncOf(func(_ js.Value, args []js.Value) any {
		block, err := b.compute(args[0], args[1].Int())
		if err != nil {
			return err.Error()
		}
		return host.Array(block.Bytes())
	}))
	select {}
}
