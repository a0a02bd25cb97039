package panel

import (
	"math"
	"slices"

	"qplayground/game/app"
	"qplayground/game/ui/control"
	"qplayground/maps/param"
)

type node = control.Node

// group leaves out nil children, and is itself nil if that leaves none.
func group(kind control.Kind, label string, children ...*node) *node {
	if children = slices.DeleteFunc(children, func(n *node) bool { return n == nil }); len(children) == 0 {
		return nil
	}
	return &node{Kind: kind, Label: label, Children: children}
}

func row(children ...*node) *node                { return group(control.Row, "", children...) }
func tight(children ...*node) *node              { return styled(control.Tight, row(children...)) }
func column(children ...*node) *node             { return group(control.Column, "", children...) }
func card(label string, children ...*node) *node { return group(control.Card, label, children...) }
func spacer() *node                              { return &node{Kind: control.Spacer} }

func styled(style control.Style, n *node) *node {
	if n != nil {
		n.Style = style
	}
	return n
}

// when is the node if it is wanted, and otherwise nil.
func when(wanted bool, n *node) *node {
	if !wanted {
		return nil
	}
	return n
}

func disabledIf(disabled bool, n *node) *node {
	n.Disabled = disabled
	return n
}

func text(style control.Style, words string) *node {
	return when(words != "", &node{Kind: control.Text, Style: style, Label: words})
}

func fact(label, value, detail string) *node {
	return &node{Kind: control.Fact, Label: label, Value: value, Help: detail}
}

func button(id, label, help, command string, args app.Args) *node {
	return &node{Kind: control.Button, ID: id, Label: label, Help: help, Command: command, Args: args}
}

func withIcon(icon string, n *node) *node {
	n.Icon = icon
	return n
}

func iconButton(icon, label, command string, args app.Args) *node {
	return styled(control.IconOnly, withIcon(icon, button(command+"-"+icon, label, label, command, args)))
}

func dialogButton(name, label, help string) *node {
	return button(name, label, help, "dialog", app.Args{"name": name})
}

func (b builder) fold(name, label string, children ...*node) *node {
	n := group(control.Fold, label, children...)
	if n == nil {
		return nil
	}
	n.ID, n.Command, n.Args = "fold-"+name, "fold", app.Args{"name": name}
	if n.On = b.Folds[name]; !n.On {
		n.Children = nil
	}
	return n
}

func options(choices []param.Choice) (options []control.Option) {
	for _, choice := range choices {
		options = append(options, control.Option{Value: choice.Value, Label: choice.Label})
	}
	return options
}

// setting is the control for one key of the document, or nil if a link hides it.
func (b builder) setting(key string, values param.Values, args app.Args) *node {
	if b.Hidden(key) {
		return nil
	}
	p, value := param.Key(key), values.Get(key)
	n := &node{
		Kind: control.Field, ID: key, Label: p.Label, Help: p.Help, Value: param.Show(value), Placeholder: p.Unset,
		Command: "set", Args: app.Args{"name": key}, Sends: "value",
	}
	for name, arg := range args {
		n.Args[name] = arg
	}
	switch {
	case p.Choices != nil:
		n.Kind, n.Options = control.Choice, options(p.Choices)
	case p.Kind == param.Flag:
		n.Kind, n.On, n.Value = control.Check, values.Flag(key), ""
	case p.Kind == param.Text || p.Kind == param.List:
		n.Style = control.Wide
	case p.Min == 0 && p.Max == 1:
		n.Kind, n.Steps, n.Position = control.Slider, 100, int(math.Round(100*values.Number(key)))
		n.At = func(position int) float64 { return float64(position) / 100 }
	}
	return n
}
