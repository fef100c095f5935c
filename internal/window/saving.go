package window

import (
	"bytes"
	"io"
	"strings"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/internal/wholefile"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

func (s *session) save() error {
	switch {
	case !s.Bench.Unsaved():
		s.say("There is nothing to save")
		return nil
	case inBrowser:
		return s.download(s.Bench.Name()+".zip", s.Bench.SaveZip)
	}
	return s.announce(s.Bench.Save())
}

func (s *session) announce(paths []string, err error) error {
	if err != nil {
		return err
	}
	s.say("Saved " + strings.Join(paths, ", "))
	for _, path := range paths {
		if s.saved != nil {
			s.saved(path)
		}
	}
	return nil
}

func (s *session) download(name string, write func(io.Writer) error) error {
	var file bytes.Buffer
	err := write(&file)
	if err == nil {
		download(name, file.Bytes())
		s.say("Downloaded " + name)
	}
	return err
}

// saveRecording writes the whole run to a new file in the working folder.
func (s *session) saveRecording() {
	name := s.Bench.Name() + recording.Extension
	if inBrowser {
		s.report(s.download(name, s.Bench.WriteRecording))
		return
	}
	name = wholefile.FreeName(name, wholefile.Exists)
	s.report(s.announce([]string{name}, wholefile.Write(name, s.Bench.WriteRecording)))
}

// leave does something that ends the session, after asking if there are unsaved changes.
func (w *window) leave(then func()) {
	w.ui.Blur()
	if w.session.Bench.Unsaved() {
		w.leaving = then
	} else {
		then()
	}
}

func (w *window) drawQuestion(c paint.Canvas) {
	w.ui.Cover(c, func() {})
	c.Fill(c.Bounds(), paint.Fade(paint.Backdrop, 0.7))
	box := paint.Box(w.size.X/2-210, w.size.Y/2-90, 420, 132)
	c.Framed(box, 12, paint.Panel, paint.Busy)
	box = paint.Grow(box, -18)
	c.Label("Save your changes?", paint.CutTop(&box, 26), paint.Heading, paint.Ink)
	c.Label("They will be lost otherwise.", paint.CutTop(&box, 28), paint.Regular, paint.Faint)
	row := paint.CutBottom(&box, 28)
	then := w.leaving
	w.ui.TrailingButtons(c, &row,
		widget.Button{Label: "Cancel", Click: func() { w.leaving = nil }},
		widget.Button{Label: "Discard them", Click: func() { w.leaving = nil; then() }},
		widget.Button{Label: "Save them", Lit: true, Click: w.saveAndLeave})
}

func (w *window) saveAndLeave() {
	then := w.leaving
	err := w.session.save()
	w.ui.Complain("Save them", err)
	if err == nil && then != nil {
		w.leaving = nil
		then()
	}
}
