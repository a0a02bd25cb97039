package importer

import (
	"slices"
	"strings"
	"unicode"
)

// terminal is a cell that a list of coordinates makes terminal, without saying whether it is good or bad.
const terminal = "terminal"

// vocabulary is what legends and the names of variables call each kind of cell.
var vocabulary = byWord(map[string]string{
	wall:     "wall obstacle block blocked barrier occupied impassable solid closed rock boundary border inaccessible hedge building barricade",
	plain:    "plain empty free floor open path passage passable walkable traversable corridor road ground grass ice frozen safe normal blank clear accessible unblocked unoccupied space walk",
	start:    "start starting begin beginning initial entrance entry origin source spawn",
	goal:     "goal end exit finish target destination prize treasure cheese win winning",
	pit:      "pit hole trap lava fire hazard danger dangerous bomb mine death lose losing ghost monster pitfall",
	cliff:    "cliff",
	terminal: "terminal",
})

// walkers mean the start, unless the phrase goes on to another meaning, as "agent's goal" does.
var walkers = strings.Fields("agent robot player mouse rat you current")

// pictures are the emoji and shapes that grids are drawn with.
var pictures = byWord(map[string]string{
	wall:  "█ ▓ ■ ⬛ ◼ ◾ 🧱 🚧 🪨 🌲 🌳",
	plain: "· □ ░ ⬜ ◻ ◽ ▫ 🧊 🟦",
	start: "🤖 🐭 🐁 🐀 🚶 🏃 🧍 🙂 😀 😊 🚗 🐱",
	goal:  "🏁 🎯 🏆 🚩 🧀 🎁 💎 💰 ⭐",
	pit:   "🔥 💀 ☠ 💣 🕳 🌋 👻",
})

func byWord(lists map[string]string) map[string]string {
	meanings := map[string]string{}
	for meaning, list := range lists {
		for word := range strings.FieldsSeq(list) {
			meanings[word] = meaning
		}
	}
	return meanings
}

// wordMeaning looks up a word in lower case, singular or plural.
func wordMeaning(word string) string {
	if meaning := vocabulary[word]; meaning != "" {
		return meaning
	}
	return vocabulary[strings.TrimSuffix(word, "s")]
}

// phraseMeaning is the kind of cell that some words describe, or "" if they do not say.
func phraseMeaning(phrase []string) string {
	negated := false
	for _, word := range phrase {
		meaning := wordMeaning(word)
		switch {
		case slices.Contains([]string{"no", "not", "non", "cannot", "t"}, word):
			negated = true // "t" is what is left of "can't"
		case meaning == "":
		case !negated:
			return meaning
		case meaning == wall:
			return plain
		case meaning == plain && word != "safe":
			return wall
		default:
			return ""
		}
	}
	if hasAny(phrase, walkers...) {
		return start
	}
	return ""
}

// wordsOf splits GOAL_REWARD, self.goalReward and "goal reward" into words in lower case.
func wordsOf(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name[strings.LastIndexByte(strings.TrimRight(name, "."), '.')+1:] {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		if unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
		previous = r
	}
	return strings.Fields(spaced.String())
}

// fillers add nothing to a name such as goal_position.
var fillers = strings.Fields("pos position state cell loc location coord coordinate point node square tile list set char symbol value code grid maze the")

// nameMeaning is the kind of cell that a variable stands for. Every word must
// agree, so that wall_count and start_time stand for none.
func nameMeaning(words []string) string {
	for _, word := range words {
		if wordMeaning(word) == "" && !slices.Contains(walkers, word) && !slices.Contains(fillers, strings.TrimSuffix(word, "s")) && word != "pos" {
			return ""
		}
	}
	return phraseMeaning(words)
}

func hasAny(words []string, wanted ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}
