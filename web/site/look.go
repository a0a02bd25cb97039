package main

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
)

// themeRules follows the system until the program has started and names a theme.
func themeRules() string {
	variables := func(theme *ink.Theme, scheme string) string {
		rules := "color-scheme:" + scheme
		for _, token := range theme.Tokens() {
			rules += fmt.Sprintf(";--%s:%s", token.Name, token.Color.Hex())
		}
		return rules
	}
	return fmt.Sprintf(`:root{%s}:root[data-theme=dark]{%s}@media (prefers-color-scheme:dark){:root:not([data-theme]){%[2]s}}`,
		variables(ink.Light, "light"), variables(ink.Dark, "dark"))
}

func iconSymbols() string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(ink.Icons)) {
		fmt.Fprintf(&out, `<symbol id="icon-%s" viewBox="-50 -50 100 100"><path fill-rule="evenodd" d="%s"/></symbol>`, name, ink.Icons[name].PathData(100))
	}
	return `<svg class="absent" aria-hidden="true">` + out.String() + "</svg>"
}

func favicon() string {
	canvas := ink.NewSVG(64, 64, "Q Playground")
	figure.DrawLogo(canvas, 64)
	return `<link rel="icon" href="data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString(canvas.Bytes()) + `">`
}
