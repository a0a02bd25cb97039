package handin

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"qplayground/game/course/lesson"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A Result is a hand-in's mark, or the reason why it could not be given one.
type Result struct {
	lesson.Mark
	From string
	Err  error
	// Shared says that another row holds the very same work.
	Shared bool

	// work is a digest of the work, or zero if that was not opened.
	work [sha256.Size]byte
}

// Unmarked is the result of a hand-in that an error kept from being marked. The task may be nil.
func (in HandIn) Unmarked(task *lesson.Lesson, err error) Result {
	result := Result{Mark: lesson.Mark{Student: in.Owner.Name}, From: in.From, Err: err}
	if task != nil {
		result.Tasks = task.Tasks()
	}
	return result
}

// Mark judges the work that the hand-in's text opened as, if it is its owner's.
// With no task, the work's own copy is used. Pause is as in [lesson.Lesson.Judge].
func (in HandIn) Mark(task *lesson.Lesson, doc document.Document, handed *lesson.Progress, pause func() bool) Result {
	if task == nil && handed == nil {
		return in.Unmarked(nil, errors.New("it holds no lesson; name the task with --task"))
	}
	against, signed, text := task, "", doc.Encode()
	if handed != nil {
		against, signed, text = cmp.Or(task, handed.Lesson), handed.Student, text+handed.Encode()
	}
	owned, err := in.Owner.owns(signed)
	result := in.Unmarked(against, err)
	result.work = sha256.Sum256([]byte(text))
	if err != nil {
		return result
	}
	if !owned {
		result.Note = "The work was done as " + param.Quote(signed) + "."
		return result
	}
	// It is the student's own spelling of their name that chose their numbers.
	result.Mark = against.Mark(cmp.Or(signed, in.Owner.Name), doc, handed, pause)
	result.Student = cmp.Or(in.Owner.Name, result.Student)
	if task == nil && against.Name == "" {
		result.addNote("Marked against its own copy of the task, which anyone can alter; use --task.")
	}
	return result
}

// owns reports whether work with a name in it, or "", is this owner's. An error says why that cannot be told.
func (o Owner) owns(signed string) (bool, error) {
	switch {
	case strings.ContainsRune(o.Name, utf8.RuneError):
		return false, errEncoding
	case o.Name == "" && !o.inSheet, o.Name != "" && signed == "", o.matches(signed):
		return true, nil
	case o.Name == "":
		return false, errors.New("nothing in this row says whose it is; put the name or code in a column headed student")
	}
	return false, o.damage()
}

func (r *Result) addNote(note string) { r.Note = strings.TrimSpace(r.Note + " " + note) }

// FlagShared notes each piece of work that is in more than one row. Marks stay as they are:
// work under another's name has failed already, and work with no name can be the same by chance.
func FlagShared(results []Result) {
	rows := map[[sha256.Size]byte][]int{}
	for i, result := range results {
		rows[result.work] = append(rows[result.work], i)
	}
	delete(rows, [sha256.Size]byte{})
	for _, same := range rows {
		if len(same) < 2 {
			continue
		}
		for _, i := range same {
			other := same[0]
			if other == i {
				other = same[1]
			}
			where := results[other].From
			if len(same) > 2 {
				where += fmt.Sprintf(" and %d more", len(same)-2)
			}
			results[i].Shared = true
			results[i].addNote("The same work is also in " + where + ".")
		}
	}
}
