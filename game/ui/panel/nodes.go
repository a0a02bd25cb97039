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
	children = slices.DeleteFunc(children, func(n *node) bool { return n == nil })
	if len(children) == 0 {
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

// does is the command of a control whose every use means the same.
func does(command app.Command) func(string) app.Command {
	return func(string) app.Command { return command }
}

func button(id, label, help string, command app.Command) *node {
	return &node{Kind: control.Button, ID: id, Label: label, Help: help, Command: does(command)}
}

func withIcon(icon string, n *node) *node {
	n.Icon = icon
	return n
}

func iconButton(icon, label string, command app.Command) *node {
	return styled(control.IconOnly, withIcon(icon, button(command.Name+"-"+icon, label, label, command)))
}

func dialogButton(name app.DialogName, label, help string) *node {
	return button(string(name), label, help, app.ShowDialog(name))
}

// sets is the command of a control for one key.
func sets(key string, target *app.Target) func(string) app.Command {
	return func(typed string) app.Command { return app.Set(key, typed, target) }
}

func (b builder) fold(name, label string, children ...*node) *node {
	n := group(control.Fold, label, children...)
	if n == nil {
		return nil
	}
	n.ID, n.Command, n.On = "fold-"+name, does(app.Fold(name)), b.View.Folds[name]
	if !n.On {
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
func (b builder) setting(key string, values param.Values, target *app.Target) *node {
	if b.View.Hidden(key) {
		return nil
	}
	p, value := param.Key(key), values.Get(key)
	n := &node{
		Kind: control.Field, ID: key, Label: p.Label, Help: p.Help, Value: param.Show(value), Placeholder: p.Unset,
		Command: sets(key, target),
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
		n.Slide = func(position int) app.Command { return app.Set(key, float64(position)/100, target) }
	}
	return n
}
