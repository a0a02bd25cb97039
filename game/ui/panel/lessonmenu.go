package panel

import (
	"fmt"

	"qplayground/game/app"
	"qplayground/game/course/lesson"
	"qplayground/game/ui/control"
)

func (b builder) lessonsDialog() (string, []*node) {
	var nodes []*node
	for i, name := range lesson.Names {
		l, err := lesson.Builtin(name)
		if err != nil {
			continue // they are compiled in, and tested
		}
		open := styled(control.Quiet, button("open-lesson-"+name, fmt.Sprintf("%d. %s", i+1, l.Title), "Open this lesson.", app.OpenLesson(name)))
		open.Icon, open.Color = "play", "accent"
		if finished, begun := b.Library.LessonState(l); finished {
			open.Icon, open.Color, open.Label = "check", "good", open.Label+" (finished)"
		} else if begun {
			open.Label += " (begun)"
		}
		nodes = append(nodes, row(open, spacer(), text(control.Soft, l.Summary)))
	}
	if b.Work.InLesson() {
		return "Lessons", append(nodes, row(button("leave-lesson", "Leave this lesson", "Keep the board, with every control. Your answers stay saved.", app.LeaveLesson())))
	}
	return "Lessons", append(nodes, row(dialogButton(app.HomeworkDialog, "Set homework…", "Turn the present set-up into a task that marks itself.")))
}

// hint is one line at a time, so that on a phone the board is still on the first screen.
func (b builder) hint() *node {
	at := b.View.Hint()
	if at < 0 {
		return nil
	}
	words := text("", app.Hints[at])
	words.Grow = true
	next := button("hint-next", "Next", fmt.Sprintf("This is tip %d of %d.", at+1, len(app.Hints)), app.DismissHints(at+1))
	if at == len(app.Hints)-1 {
		next.Label = "Got it"
	}
	return card("", tight(words, next, iconButton("close", "Dismiss the tips", app.DismissHints(len(app.Hints)))))
}
