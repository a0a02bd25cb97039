package rl

import (
	"math"
	"testing"
)

// board is 3×4 with two channels of made-up pixels.
func board() *MDP {
	mdp := NewMDP(12, 3)
	for state := range 12 {
		for action := range 3 {
			mdp.Set(state, action, Outcome{Chance: 1, Next: int32((state + action) % 12)})
		}
	}
	mdp.SetStarts(0)
	mdp.SetLayout(Layout{Rows: 3, Cols: 4, Channels: 2, Pixel: func(state int, channels []float64) {
		channels[0], channels[1] = float64(state%3-1), float64(state%5)/4
	}})
	return mdp
}

// scrambled is a network with no weight left at 0.
func scrambled(t *testing.T, mdp *MDP, input string) *deep {
	settings := Defaults("dqn")
	settings.Input, settings.Hidden, settings.InitialQ = input, 7, 2
	agent, err := NewAgent(mdp, settings, 1)
	if err != nil {
		t.Fatal(err)
	}
	d := agent.learner.(*deep)
	for i := range d.online.layers {
		d.online.layers[i].scatter(&agent.random, 0.7)
	}
	return d
}

func TestGradientMatchesFiniteDifferences(t *testing.T) { checkGradients(t, board()) }

func TestGradientMatchesFiniteDifferencesWithAnItem(t *testing.T) {
	mdp := board()
	mdp.layout.Cols, mdp.layout.Items = 2, 1
	checkGradients(t, mdp)
}

func checkGradients(t *testing.T, mdp *MDP) {
	for _, input := range []string{OneHot, Coordinates, Image} {
		d, random := scrambled(t, mdp, input), NewRandom(2)
		for range 40 { // states repeat, and errors fall on both parts of the Huber loss
			d.batch = append(d.batch, Sample{Transition: Transition{State: random.Below(12), Action: random.Below(3)}, Target: 10*random.Float() - 3})
		}
		loss := func() (mean float64) {
			for _, sample := range d.batch {
				d.online.forward(sample.State, &d.activity)
				miss := math.Abs(d.online.value(sample.Action, &d.activity)-sample.Target) / d.online.unit
				mean += min(miss, 1) * (miss - min(miss, 1)/2) / float64(len(d.batch))
			}
			return mean
		}
		if got := d.differentiate(3); math.Abs(got-loss()) > 1e-12 {
			t.Errorf("%s: the loss is %v, want %v", input, got, loss())
		}
		for l, layer := range d.online.layers {
			steepest := 0.0
			for i, weight := range layer.cells {
				const nudge = 1e-6
				layer.cells[i] = weight + nudge
				above := loss()
				layer.cells[i] = weight - nudge
				want := (above - loss()) / (2 * nudge)
				layer.cells[i], steepest = weight, max(steepest, math.Abs(want))
				if got := d.optimizer.gradients[l].cells[i]; math.Abs(got-want) > 1e-8 {
					t.Errorf("%s: layer %d, weight %d has the slope %v, want %v", input, l, i, got, want)
				}
			}
			if len(layer.cells) > 0 && steepest < 1e-3 {
				t.Errorf("%s: layer %d hardly affects the loss", input, l)
			}
		}
	}
}

func TestImageFeaturesEqualAFullConvolution(t *testing.T) {
	d := scrambled(t, board(), Image)
	layout, kernels := d.online.layout, &d.online.layers[kernelLayer]
	response := func(agentAt, cell, filter int) float64 {
		kernel := kernels.row(filter)
		sum := kernel[window*2]
		for place := range window {
			if row, col := cell/4+place/3-1, cell%4+place%3-1; row >= 0 && row < 3 && col >= 0 && col < 4 {
				pixel := make([]float64, 2)
				layout.Pixel(row*4+col, pixel)
				sum += pixel[0]*kernel[place*2] + pixel[1]*kernel[place*2+1]
				if row*4+col == agentAt {
					sum += kernel[window*2+1+place]
				}
			}
		}
		return max(sum, 0)
	}
	for state := range 12 {
		got := make([]float64, 12*filters)
		for _, f := range d.online.encode(nil, state, kernels) {
			got[f.index] = f.value
		}
		for i := range got {
			if want := response(state, i/filters, i%filters) - response(-1, i/filters, i%filters); math.Abs(got[i]-want) > 1e-12 {
				t.Errorf("state %d: feature %d is %v, want %v", state, i, got[i], want)
			}
		}
	}
}

func TestAdamMatchesThePaper(t *testing.T) {
	layers := [3]matrix{newMatrix(0, 1), newMatrix(0, 1), newMatrix(1, 1)}
	optimizer, random := newAdam(&layers), NewRandom(1)
	var w, m, v float64
	for step := 1.0; step <= 3000; step++ {
		g := random.Float() - 0.3
		m, v = 0.9*m+0.1*g, 0.999*v+0.001*g*g
		w -= 0.01 * m / (1 - math.Pow(0.9, step)) / (math.Sqrt(v/(1-math.Pow(0.999, step))) + adamEpsilon)
		optimizer.gradients[outputLayer].touch(0)[0] += g
		optimizer.step(&layers, 0.01)
		if got := layers[outputLayer].cells[0]; math.Abs(got-w) > 1e-10 {
			t.Fatalf("after %v steps the weight is %v, want %v", step, got, w)
		}
	}
}
