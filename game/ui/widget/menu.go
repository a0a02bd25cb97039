package widget

import (
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A menu is the open list of a Choice. The zero menu is closed.
type menu struct {
	owner  key
	active int // the option that Enter would choose
}

func (m menu) open() bool { return m.owner != key{} }

func (w *Window) openMenu(choice *part) {
	w.menu = menu{owner: choice.key, active: max(0, optionIndex(choice.node, choice.node.Value))}
	w.layOutMenu()
	if p := w.activeOption(); p != nil {
		p.pane.scrollTo(p.rect.Centre().Y - p.pane.view.Centre().Y)
	}
}

func (w *Window) closeMenu() {
	w.menu = menu{}
	w.begin(menuPane)
}

// choose sends nothing for the value already shown, as on the page.
func (w *Window) choose(n *control.Node, index int) {
	if value := n.Options[index].Value; value != n.Value {
		w.send(n.ID, value)
	}
	w.closeMenu()
}

func (w *Window) activeOption() *part {
	parts := w.panes[menuPane].parts
	for i := range parts {
		if parts[i].role == roleOption && parts[i].index == w.menu.active {
			return &parts[i]
		}
	}
	return nil
}

func (w *Window) layOutMenu() {
	owner := w.find(w.menu.owner)
	if !owner.enabled() || len(owner.node.Options) == 0 || w.focus.key != owner.key {
		w.closeMenu()
		return
	}
	n, anchor, room := owner.node, owner.onScreen(), inset(w.bounds, spacing, spacing)
	w.menu.active = min(w.menu.active, len(n.Options)-1)
	box := ink.Rect{W: anchor.W}
	for _, option := range n.Options {
		box.W = max(box.W, max(bodyFont.width(option.Label), smallBoldFont.width(option.Group))+2*(menuPadding+padding)+iconRoom)
	}
	box.W = min(box.W, room.W)
	box.X = clamp(anchor.X, room.X, room.Right()-box.W)

	l := w.begin(menuPane)
	l.add(part{key: key{role: roleFloat}})
	content := l.options(n, slot{x: box.X, y: menuPadding, width: box.W}.inset(menuPadding)) + 2*menuPadding
	above, below := anchor.Y-popupOffset-room.Y, room.Bottom()-anchor.Bottom()-popupOffset
	box.H = min(content, menuHeight, room.H)
	if below >= box.H || below >= above {
		box.Y, box.H = anchor.Bottom()+popupOffset, min(box.H, below)
	} else {
		box.H = min(box.H, above)
		box.Y = anchor.Y - popupOffset - box.H
	}
	box.Y = clamp(box.Y, room.Y, room.Bottom()-box.H)
	l.shift(0, box.Y)
	l.float(box, content)
}

func (l layout) options(n *control.Node, s slot) (height float64) {
	group := ""
	for i, option := range n.Options {
		if option.Group != group {
			if i > 0 {
				l.rule(s.below(height + popupOffset))
				height += 2 * popupOffset
			}
			group = option.Group
			if group != "" {
				l.line(group, s.inset(padding).below(height).rect(groupHeight), smallBoldFont, "soft")
				height += groupHeight
			}
		}
		p := l.control(roleOption, n, s.below(height).rect(optionHeight), option.Label, s.width-2*padding-iconRoom)
		p.item, p.index, p.tip = option.Value, i, ""
		height += optionHeight
	}
	return height
}

// menuKey reports whether an open menu consumed the key.
func (w *Window) menuKey(k control.Key) bool {
	active := w.activeOption()
	if active == nil {
		return false
	}
	n := active.node
	switch {
	case k.Ctrl || k.Name == "Tab":
		w.closeMenu()
		return false
	case k.Name == "Escape":
		w.closeMenu()
	case k.Name == "Enter" || k.Name == " ":
		w.choose(n, w.menu.active)
	case printable(k):
		w.menu.active = nextWithInitial(n.Options, w.menu.active, k.Name)
	default:
		w.menu.active, _ = stepInList(k.Name, w.menu.active, len(n.Options))
	}
	if p := w.activeOption(); p != nil {
		p.reveal()
	}
	return true
}

func nextWithInitial(options []control.Option, from int, initial string) int {
	for step := range options {
		if i := (from + 1 + step) % len(options); strings.HasPrefix(strings.ToLower(options[i].Label), initial) {
			return i
		}
	}
	return from
}
