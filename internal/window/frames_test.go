package window

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/btarena/arena/internal/window/robot"
)

// framesOf is the absolute path of a scenario to time, in place of crowd at 10,000 pawns.
var framesOf = os.Getenv("ARENA_FRAMES_OF")

// timeFrames prints the mean time of an update and of issuing a frame's draw calls, in each view.
func timeFrames(r *player) {
	const mostFrames, patience = 300, 8 * time.Second
	r.See("the scenario", func() bool {
		r.session.Paused = false
		if framesOf == "" {
			check(r.session.Bench.Set("pawns", "10000"))
		}
		return true
	})
	for _, view := range []struct {
		name    string
		working bool
		zoom    float64
	}{{"game", false, 0}, {"whole-map", false, -9}, {"workbench", true, 0}} {
		look := func() bool { r.session.working, r.session.camera.zoom = view.working, view.zoom; return true }
		r.See("the view", look)
		r.See("the view", look)
		var updates, draws time.Duration
		var before, after, frames int
		r.See("a frame", func() bool {
			before = r.Updates
			r.Updating = 0
			return true
		})
		for began := time.Now(); frames < mostFrames && time.Since(began) < patience; frames++ {
			r.See("a frame", func() bool {
				after = r.Updates
				updates = r.Updating
				draws += r.Drawn
				return true
			})
		}
		fmt.Println(view.name, (updates/time.Duration(after-before)+draws/time.Duration(frames)).Seconds()*1000)
	}
}

func BenchmarkFrame(b *testing.B) {
	for line := range strings.Lines(robot.Display(b)(b, "frames")) {
		var name string
		var ms float64
		if _, err := fmt.Sscan(line, &name, &ms); err != nil {
			b.Fatal(line)
		}
		b.ReportMetric(ms, name+"-ms")
	}
}
