package importer

import (
	"errors"
	"slices"
	"strings"
)

// refuseThinWalls names the drawings in which a wall has no cell of its own and cannot be given one.
func refuseThinWalls(lines []string) error {
	if len(lines) > 1 && madeOf(lines[0], "_ .") && strings.Contains(lines[0], "_") && strings.Contains(lines[1], "|") {
		return errors.New("a maze with underscores for walls cannot be read; draw it with +--+ and |, or with # for walls")
	}
	isTaxiRow := func(line string) bool {
		line = strings.TrimSpace(line)
		return strings.HasPrefix(line, "|") && strings.Contains(line, ":") && !isRule(strings.ReplaceAll(line, " ", "x")) && !isCaption(line)
	}
	if isRule(lines[0]) && strings.Contains(lines[0], "+") && slices.ContainsFunc(lines, isTaxiRow) {
		return errors.New("this is drawn like Gymnasium's Taxi, whose walls lie between cells and whose state includes a passenger, so it cannot be read as a grid; open the built-in world taxi")
	}
	return nil
}
