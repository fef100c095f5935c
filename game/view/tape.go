package view

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/view/paint"
	"github.com/btarena/arena/internal/wholefile"
)

// tape records every run in the window from its start, in case it is wanted.
type tape struct {
	name     string
	recorder *replay.Recorder
	saved    func(path string)

	message string
	until   time.Time
}

func newTape(run *scenario.Run, saved func(string)) *tape {
	const pawnsHashedATick = 1000
	every := min(replay.EveryTick+ai.Tick(run.World.Crowd.Len()/pawnsHashedATick), replay.Seldom)
	return &tape{name: run.Name, recorder: replay.Record(run, every), saved: saved}
}

// save writes the run so far to a new file in the working folder.
func (t *tape) save(fault error) {
	var path string
	for n := 1; ; n++ {
		path = fmt.Sprintf("%s-%d%s", t.name, n, replay.Extension)
		if _, err := os.Lstat(path); err != nil {
			break
		}
	}
	t.message, t.until = "Saved "+path, time.Now().Add(4*time.Second)
	if err := wholefile.Write(path, func(w io.Writer) error { return t.recorder.Write(w, fault) }); err != nil {
		t.message = err.Error()
	} else if t.saved != nil {
		t.saved(path)
	}
}

func (t *tape) draw(c paint.Canvas, area gmath.Rect) {
	if time.Now().Before(t.until) {
		c.Tag(c.Fit(t.message, paint.Strong, area.Width()-4*padding), paint.At(area.Center().X, area.Max.Y-60), paint.Strong, paint.Backdrop, paint.Ink)
	}
}
