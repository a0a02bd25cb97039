package stage

import (
	"math"
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/explain"
	"qplayground/game/run/numeral"
	"qplayground/rl"
)

// slideMagnification fills the stage with a slide. It goes in steps, so that glyphs are reused.
func slideMagnification(width, height float64) float64 {
	return max(1, math.Floor(16*min(width/figure.SlideWidth, height/figure.SlideHeight))/16)
}

// slideDigits are as many as a hall can take in.
const slideDigits = 3

// sum is what the lecture view says beside the boards, or nil if that is hidden.
func (s *Stage) sum() *figure.Sum {
	a := s.App
	if a.View.Hidden("inspector") {
		return nil
	}
	if a.Playback.Sweeping() {
		_, change := a.Playback.Sweeps()
		return &figure.Sum{Story: explain.Sweep, Notes: "Largest change: " + numeral.Digits(change, 3)}
	}
	agent, sum := a.Current(), &figure.Sum{Agent: a.View.Agent, Name: s.figure.Names[a.View.Agent]}
	if !agent.Taped || a.Playback.FasterThan(app.ReadableSpeed) || a.Busy() {
		algorithm, _ := rl.AlgorithmNamed(agent.Settings().Algorithm)
		sum.Story, sum.Notes = algorithm.Rule, explain.Awaited(!a.View.Hidden("transport"))
		return sum
	}
	if len(a.Run.Agents) == 1 {
		sum.Name = ""
	}
	tape, names := &agent.Tape, a.Run.World()
	sum.Story, sum.Lines = explain.Story(a.Run, agent), explain.Lines(tape, names, slideDigits)
	notes := []string{explain.Taker(agent), tape.NoUpdate.Text(names), tape.Remark.Text(names)}
	if others := len(tape.Updates) - 1; others > 0 {
		notes = append(notes, "This step made "+numeral.Plural(others, "other update")+".")
	}
	sum.Notes = strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
	return sum
}

// tieToSum lights only the arrows whose values are in the sum, so that each colour means one thing.
func (s *Stage) tieToSum() {
	sum := s.figure.Sum
	for i, board := range s.figure.Boards {
		board.Marks.Lit = nil
		if sum != nil && i == sum.Agent {
			board.Marks.Lit = sum.Lit()
		}
		if agent := board.Marks.Agent; agent != nil && len(board.Marks.Lit) > 0 {
			agent.Alone, agent.Flag = true, "" // the story tells what a flag would, and covers no arrow
		}
	}
}

// followSum keeps a new update in sight: a resting pointer's tip goes, and a board that is zoomed in pans.
func (s *Stage) followSum() {
	if s.figure.Sum == nil {
		return
	}
	s.hover = nil
	for _, lit := range s.figure.Sum.Lit() {
		s.reveal(lit.State)
	}
}
