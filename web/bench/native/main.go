//go:build !js

// Native is the Go side of the benchmark. With "worlds" it prints freshly
// generated worlds as JSON. With "library" or "desktop" it reads those from
// standard input and prints its timings, which ../wide.mjs describes.
package main

import (
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A world is one column of the tables.
type world struct {
	Name, Text string
	// Foreign is its grid as an ASCII maze.
	Foreign  string
	Learners []string
}

// timings are by world and then by job, in milliseconds; a learner's are for one step.
type timings map[string]map[string]float64

func main() {
	var result any = worlds()
	if os.Args[1] != "worlds" {
		var given []world
		check(json.NewDecoder(os.Stdin).Decode(&given))
		result = map[string]func([]world) timings{"library": library, "desktop": desktop}[os.Args[1]](given)
	}
	check(json.NewEncoder(os.Stdout).Encode(result))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func worlds() (all []world) {
	for _, size := range [][2]int{{4, 12}, {64, 64}, {256, 256}, {512, 512}} {
		for _, slip := range []float64{0, 0.2} {
			doc := document.New(grid.Maze(size[0], size[1], param.Values{"step_reward": -1.0, "slip": slip}, rand.Int64()))
			doc.Agents[0] = param.Values{"gamma": 0.99}
			w := world{Name: param.Show(float64(size[1])) + "×" + param.Show(float64(size[0])), Text: doc.Encode()}
			w.Foreign = strings.Split(w.Text, `"""`)[1]
			if slip > 0 {
				w.Name += " slip"
			}
			for _, algorithm := range rl.Algorithms {
				if rl.Check(size[0]*size[1], 4, rl.Defaults(algorithm.Name)) == nil {
					w.Learners = append(w.Learners, algorithm.Name)
				}
			}
			all = append(all, w)
		}
	}
	return all
}

func timed(work func()) float64 {
	began := time.Now()
	work()
	return float64(time.Since(began)) / float64(time.Millisecond)
}

// perStep trains for longer and longer, until the time is worth measuring.
func perStep(train func(steps int64)) float64 {
	for steps := int64(200); ; steps *= 4 {
		if took := timed(func() { train(steps) }); took > 80 {
			return took / float64(steps)
		}
	}
}
