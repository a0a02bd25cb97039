package document

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// A table of transitions has nearly the headings of a log, so the two are told apart here. Package importer reads it.

// transitionHeadings gives each column's headings, as [plainHeading] writes them.
var transitionHeadings = map[string][]string{
	"state":       append([]string{"from", "fromstate", "source"}, logHeadings["state"]...),
	"action":      logHeadings["action"],
	"probability": {"probability", "probabilitie", "chance", "prob", "p", "transitionprobability", "t(s,a,s')", "p(s'|s,a)"},
	"next_state":  append([]string{"to", "tostate", "next", "target", "successor"}, logHeadings["next_state"]...),
	"reward":      append([]string{"r(s,a,s')"}, logHeadings["reward"]...),
	"noise":       {"noise", "sd", "std", "standarddeviation"},
	"terminated":  logHeadings["terminated"],
}

// A TransitionsHeader is where a table of transitions begins. Lines count from 1.
type TransitionsHeader struct {
	Line, Offset int
	Separator    rune
}

// FindTransitions finds a header with a probability, in a text whose lines end
// in newlines. A log from Gymnasium may have one too, as prob beside its flags.
func FindTransitions(text string) (header TransitionsHeader, found bool) {
	for line := range strings.Lines(text) {
		header.Line++
		if header.Line > 20 || len(line) > 2000 {
			break
		}
		for _, separator := range ",;\t|" {
			names := strings.Split(line, string(separator))
			has := func(headings []string) bool { return hasHeading(names, headings...) }
			isLog := has(logHeadings["truncated"]) || has(logHeadings["next_row"]) || has(logHeadings["terminated"]) && hasHeading(names, "prob")
			if len(names) >= 4 && !strings.Contains(line, "=") && has(transitionHeadings["probability"]) && has(transitionHeadings["action"]) && !isLog {
				header.Separator = separator
				return header, true
			}
		}
		header.Offset += len(line)
	}
	return header, false
}

func hasHeading(names []string, headings ...string) bool {
	return slices.ContainsFunc(names, func(typed string) bool { return slices.Contains(headings, plainHeading(typed)) })
}

// TransitionColumns gives the place of each column in a header, and the headings that are none of them.
func TransitionColumns(header []string) (columns map[string]int, others []string, err error) {
	columns = map[string]int{}
	for place, typed := range header {
		name := ""
		for candidate, headings := range transitionHeadings {
			if slices.Contains(headings, plainHeading(typed)) {
				name = candidate
			}
		}
		earlier, taken := columns[name]
		switch {
		case taken:
			return nil, nil, fmt.Errorf("the columns %s and %s could both be the %s; rename one", param.Quote(header[earlier]), param.Quote(typed), name)
		case name != "":
			columns[name] = place
		case strings.TrimSpace(typed) != "":
			others = append(others, strings.TrimSpace(typed))
		}
	}
	needed := []string{"state", "action", "probability", "next_state", "reward"}
	for _, name := range needed {
		if _, found := columns[name]; !found {
			return nil, nil, fmt.Errorf("the table of transitions has no column %s; it needs %s", name, strings.Join(needed, ","))
		}
	}
	return columns, others, nil
}
