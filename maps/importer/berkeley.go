package importer

import (
	"qplayground/maps/param"
)

// readBerkeley follows the gridworld of UC Berkeley's CS188 projects.
func readBerkeley(g *matrix, s *script) (*draft, error) {
	d := newDraft(Berkeley, g, s)
	d.paysOnLeave = true
	for _, symbol := range g.symbols {
		if symbol.isNumber {
			symbol.meaning = ending
		}
	}
	d.readLetters()
	discount, noise, living := s.number(0.9, "discount", "gamma"), s.number(0.2, "noise"), s.number(0, "livingreward")
	d.setFrom(s, "gamma", discount)
	d.setFrom(s, "slip", noise)
	d.setFrom(s, "step_reward", living)
	d.note("A number is an exit: its reward comes on the action after arrival, which ends the episode.")
	d.note("The discount is %s, the noise (slip) %s and the living reward %s. Berkeley's defaults are 0.9, 0.2 and 0.",
		param.Show(discount), param.Show(noise), param.Show(living))
	return d, s.err
}
