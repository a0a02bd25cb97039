package app

import (
	"strings"
	"time"

	"qplayground/game/app/host"
	"qplayground/maps/param"
)

// Feedback is what the app has to tell the user, the screen and a host page.
type Feedback struct {
	Notice Notice
	// Announcement is for screen readers. It changes only when the user acts.
	Announcement string
	// Revision goes up with every change that is not just learning.
	Revision int

	host *host.Host
}

// A Notice is a message that floats over the stage until it is dealt with.
type Notice struct {
	Text string
	Tone Tone
	// Offer is a button beside the text, if it has a label.
	Offer Offer

	expires time.Time
}

// An Offer is a command that the user may choose.
type Offer struct {
	Label   string
	Command Command
}

// A Tone says how much a notice matters.
type Tone string

// The tones.
const (
	Info Tone = "info"
	Warn Tone = "warn"
	Bad  Tone = "bad"
)

const (
	noticeLasts = 5 * time.Second
	offerLasts  = 20 * time.Second
)

func (f *Feedback) show(n Notice) {
	f.Notice = n
	f.Revision++
}

func (f *Feedback) inform(text string) {
	f.show(Notice{Text: text, Tone: Info, expires: time.Now().Add(noticeLasts)})
}

// offer is inform with a button. What it offers must have another way to it, as the notice soon goes.
func (f *Feedback) offer(text, label string, command Command) {
	f.show(Notice{Text: text, Tone: Info, Offer: Offer{label, command}, expires: time.Now().Add(offerLasts)})
}

func (f *Feedback) warn(text string, offer Offer) {
	f.show(Notice{Text: text, Tone: Warn, Offer: offer})
}

func (f *Feedback) complain(err error) { f.show(Notice{Text: sentence(err), Tone: Bad}) }

func (f *Feedback) dismiss() { f.show(Notice{}) }

// makeWayFor clears the notice before the user's next command. A warning with an offer stays until it is taken or dismissed.
func (f *Feedback) makeWayFor(next Command) {
	n := &f.Notice
	if n.Tone != Warn || n.Offer.Command.Name == next.Name || n.Offer.Label == "" {
		f.Notice = Notice{}
	}
}

func (f *Feedback) expire() {
	if !f.Notice.expires.IsZero() && time.Now().After(f.Notice.expires) {
		f.dismiss()
	}
}

func (f *Feedback) emit(event string, details map[string]any) {
	if f.host.Emit != nil {
		f.host.Emit(event, details)
	}
}

// sentence makes an error fit to show. A key at its head keeps its lower case.
func sentence(err error) string {
	text := err.Error()
	firstWord, _, _ := strings.Cut(strings.ReplaceAll(text, ":", " "), " ")
	if _, notKey := param.Find(firstWord); notKey != nil && text != "" && text[0] >= 'a' && text[0] <= 'z' {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if !strings.HasSuffix(text, "?") && !strings.HasSuffix(text, ".") {
		text += "."
	}
	return text
}
