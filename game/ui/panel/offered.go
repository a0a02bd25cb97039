package panel

import (
	"slices"

	"qplayground/game/draw/figure"
	"qplayground/game/ui/control"
	"qplayground/rl"
)

// layerChooser lists the layers that some agent has something to show in.
func (b builder) layerChooser() *node {
	return narrowed(b.setting("layer", b.Work.ViewKeys(), nil), func(layer string) bool {
		for _, agent := range b.Run.Agents {
			if figure.Applies(layer, agent) {
				return true
			}
		}
		return layer == "coverage" && b.datasetMatters()
	})
}

// plotChooser lists the plots that the agent on show has numbers for.
func (b builder) plotChooser() *node {
	return narrowed(b.setting("plot", b.Work.ViewKeys(), nil), func(plot string) bool {
		return plot != "loss" || b.Current().Offers(rl.Loss)
	})
}

// narrowed drops the options of a choice that do not apply, except the one that is chosen.
func narrowed(choice *node, applies func(value string) bool) *node {
	if choice != nil {
		choice.Options = slices.DeleteFunc(choice.Options, func(o control.Option) bool {
			return o.Value != choice.Value && !applies(o.Value)
		})
	}
	return choice
}
