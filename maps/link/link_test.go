package link_test

import (
	"reflect"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/link"
)

func parse(t *testing.T, text string) link.Link {
	t.Helper()
	if !link.Is(text) {
		t.Errorf("%q is not seen as a link", text)
	}
	l, err := link.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return l
}

var shortLinks = []string{
	"#map=cliff-walking&algorithm=sarsa&epsilon=0.2",
	"map=cliff-walking&algorithm=sarsa&epsilon=0.2\n",
	"#cliff-walking&algorithm=sarsa&epsilon=0.2&",
	"https://example.org/q/?a=1#MAP=Cliff_Walking&Algorithm=sarsa&EPSILON=0.2",
	"file:///C:/My Course/playground.html#map=cliff+walking&algorithm=sarsa&epsilon=0.2",
	"example.org/#map=cliff%2Dwalking&amp;algorithm=sarsa&amp;amp;epsilon=0%2e2",
	"#map%3Dcliff-walking%26algorithm%3Dsarsa%26epsilon%3D0.2",
	"https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23map%3Dcliff-walking%26algorithm%3Dsarsa%26epsilon%3D0.2&data=5",
	"> <https://exam\r\n> ple.org/#map=cliff-wal\r\n> king&algorithm=sarsa&\r\n> epsilon=0.2>.",
	"(https://example.org/#map=cliff-walking&algorithm=sarsa&epsilon=0.2)",
	`"#map=cliff-walking&algorithm=sarsa&epsilon=0.2"`,
	"#map=cliff-walking & algorithm = sarsa & epsilon=0.2.",
}

func TestShortLinks(t *testing.T) {
	want := link.Link{Map: "cliff-walking", Step: -1, Overrides: []link.Setting{{Key: "algorithm", Value: "sarsa"}, {Key: "epsilon", Value: "0.2"}}}
	for _, text := range shortLinks {
		if got := parse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestOtherTextIsNoLink(t *testing.T) {
	for _, text := range []string{
		"", "#", "#####\n#S.G#\n#####", "#S.G#", "#S=G#", "S..#G", "# map=windy", "cliff-walking", "my#1.toml", "https://example.org/",
		"#alpha=0.5\n[world]\ngrid='SG'", "#seed=2\nworld.grid = 'SG'", "# https://example.org/#map=windy\nSFFG",
		`map=["SF","FG"]`, "grid=np.array([[0,1]])", "grid = 'SG'", `desc=["SG"] #is_slippery=False`,
		"#map=mine\n#####\n#S.G#\n#####", "https://example.org/#mazes\n#####\n#S.G#\n#####",
	} {
		if link.Is(text) {
			t.Errorf("%q is seen as a link", text)
		}
	}
}

func TestDocument(t *testing.T) {
	for text, wants := range map[string][]string{
		"#grid=S.#/..G,...&slip=20%&step=1e+3":         {"S.#\n..G\n...\n", "slip = 0.2\n", "step = 1000\n"},
		"grid=S%23G/...":                               {"S#G\n...\n"},
		"#algorithm=SARSA,double-q&time-limit=9":       {`"sarsa"`, `"double-q"`, "time_limit = 9\n"},
		"#route=off&seed=2&seed=3&title=A+%26+%C3%A9!": {`title = "A & é!"`, "seed = 3\n", "route = false\n"},
	} {
		doc, err := parse(t, text).Document()
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		for _, want := range wants {
			if !strings.Contains(doc.Encode(), want) {
				t.Errorf("%s: no %q in:\n%s", text, want, doc.Encode())
			}
		}
	}
}

func TestEmptyLinkOpensTheFirstMap(t *testing.T) {
	want, _ := document.Builtin(document.FirstMap)
	for _, text := range []string{"", "#", "https://example.org/#"} {
		l, err := link.Parse(text)
		if doc, _ := l.Document(); err != nil || doc.Encode() != want.Encode() {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestApplyIsAllOrNothing(t *testing.T) {
	doc, _ := document.Builtin("windy")
	before := doc.Encode()
	if err := parse(t, "#alpha=0.25&step=5&epsilon=7").Apply(&doc); err == nil || doc.Encode() != before {
		t.Errorf("got %v and:\n%s", err, doc.Encode())
	}
}

func TestDisplayRoundTrips(t *testing.T) {
	for _, display := range []link.Display{
		{},
		{Autoplay: new(false), Theme: "light"},
		{Embed: true, Theme: "dark", Autoplay: new(true), Hide: []string{"tools", "alpha"}, Lock: link.Groups},
	} {
		if got := parse(t, "#lesson=Cliff&student=Ann%20Lee"+display.Query()); !reflect.DeepEqual(got.Display, display) || got.Lesson != "cliff" || got.Student != "Ann Lee" {
			t.Errorf("%s: got %+v", display.Query(), got)
		}
	}
	if got := parse(t, "#embed&hide=Plot%2CTime-Limit&hide=plot"); got.Query() != "&embed=1&hide=plot,time_limit" {
		t.Errorf("got %s", got.Query())
	}
}

func TestRefusals(t *testing.T) {
	for text, reason := range map[string]string{
		"#epsilom=0.1":                    "did you mean epsilon",
		"#hide=tools,plots":               `"plots"`,
		"#lock=nothing":                   `lock= lists "nothing"`,
		"#theme=blue":                     "light or dark",
		"#embed=maybe":                    "true or false",
		"#step=-1":                        "whole number",
		"#map=windy&epsilon":              "cut off",
		"#map=":                           "cut off",
		"#map=wendy":                      "did you mean windy",
		"#map=windy&grid=SG":              "only one of",
		"#grid=S?G":                       `grid= in the link: '?' at (0, 1)`,
		"#doc=2AAAAAAAAAAAAQ":             "newer version",
		"https://example.org/":            `nothing after a "#"`,
		"#" + strings.Repeat("n=1&", 200): "at most 100 settings",
	} {
		l, err := link.Parse(text)
		if err == nil {
			_, err = l.Document()
		}
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%.40s: got %v, want %q", text, err, reason)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range shortLinks {
		f.Add(text)
	}
	f.Add("#grid=S.#/..G&wind=0,1,0&title=%ff&step=4&embed&theme=dark&autoplay=0&hide=tools&lock=alpha")
	f.Add(link.Encode(`world.grid = "S.G"`) + "&slip=1/3")
	f.Fuzz(func(t *testing.T, text string) {
		link.Is(text)
		l, err := link.Parse(text)
		if err != nil {
			return
		}
		doc, err := l.Document()
		if err != nil {
			return
		}
		shared := parse(t, link.Encode(doc.Encode())+l.Query())
		again, err := shared.Document()
		if err != nil || again.Encode() != doc.Encode() || !reflect.DeepEqual(shared.Display, l.Display) {
			t.Fatalf("it does not reopen the same (%v):\n%s", err, doc.Encode())
		}
	})
}
