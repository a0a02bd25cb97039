// Worker computes blocks of experiments in a Web Worker. It is a program of its
// own because one that imports Ebitengine cannot start there.
package main

import (
	"context"
	"syscall/js"

	"qplayground/game/app/host"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/rl/lab"
)

// A bench keeps the latest experiment set up, since its blocks come one by one.
type bench struct {
	text   js.Value
	worker *lab.Worker
}

func (b *bench) compute(text js.Value, index int) (*lab.Block, error) {
	if !text.Equal(b.text) {
		doc, err := document.Decode(text.String())
		if err != nil {
			return nil, err
		}
		experiment, err := run.Experiment(doc, false)
		if err != nil {
			return nil, err
		}
		b.text, b.worker = text, lab.NewWorker(experiment)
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
