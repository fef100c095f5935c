package panel

import (
	"bytes"
	"io"
	"strings"
	"time"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/wholefile"
	"github.com/btarena/arena/internal/window/widget"
)

func (d *Panels) save() error {
	switch {
	case !d.Bench.Unsaved():
		d.Say("There is nothing to save" + d.leftOut())
		return nil
	case InBrowser:
		return d.download(d.Bench.Name()+".zip", d.Bench.SaveZip)
	}
	paths, err := d.Bench.Save()
	if err == nil && d.leftOut() != "" {
		defer d.Say("Saved " + strings.Join(paths, ", ") + d.leftOut())
	}
	return d.announce(paths, err)
}

func (d *Panels) leftOut() string {
	if settings := d.Bench.Unsavable(); len(settings) > 0 {
		return ". Put " + strings.Join(settings, ", ") + " in the Go code yourself"
	}
	return ""
}

func (d *Panels) announce(paths []string, err error) error {
	if err != nil {
		return err
	}
	d.Say("Saved " + strings.Join(paths, ", "))
	for _, path := range paths {
		if d.Saved != nil {
			d.Saved(path)
		}
	}
	return nil
}

func (d *Panels) download(name string, write func(io.Writer) error) error {
	var file bytes.Buffer
	err := write(&file)
	if err == nil {
		download(name, file.Bytes())
		d.Say("Downloaded " + name)
	}
	return err
}

// SaveRecording writes the whole run to a new file in the working folder.
func (d *Panels) SaveRecording() {
	name := d.Bench.Name() + recording.Extension
	if InBrowser {
		d.Report(d.download(name, d.Bench.WriteRecording))
		return
	}
	name = wholefile.FreeName(name, wholefile.Exists)
	d.Report(d.announce([]string{name}, wholefile.Write(name, d.Bench.WriteRecording)))
}

// Poll takes in files that have been changed outside, if it has not looked for so long.
func (d *Panels) Poll(every time.Duration) {
	if time.Since(d.polled) < every {
		return
	}
	d.polled = time.Now()
	if paths := d.Bench.Poll(); paths != nil {
		d.Say("Reloaded " + strings.Join(paths, ", "))
	}
}

// FileButtons returns Undo, Redo and Save.
func (d *Panels) FileButtons() []widget.Button {
	undo, redo := d.Bench.CanUndo()
	unsaved := d.Bench.Unsaved()
	tip := "Ctrl+S"
	if sim.IsBuiltin(d.Bench.Scenario().MainFile()) {
		tip += ". A built-in is saved as a copy"
	}
	return []widget.Button{
		{Label: "Undo", Tip: "Ctrl+Z", Click: widget.When(undo, d.Undo)},
		{Label: "Redo", Tip: "Ctrl+Y", Click: widget.When(redo, d.Redo)},
		{Label: "Save", Lit: unsaved, Tip: tip, Click: widget.When(unsaved, func() { d.UI.Complain("Save", d.save()) })},
	}
}
