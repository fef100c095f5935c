package window

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/panel"
	"github.com/btarena/arena/pawn"
)

const level = `params:
  threshold: {value:  400, min: 0, max: 1000} # how near
map: {size: [2000, 1200]}
player: {at: [500, 600]}
pawns:
  - {name: other, at: [1600, 200], brain: hello}
  - {name: 경비, at: [1200, 600], brain: guard.yaml}
`

const (
	head = "blackboard: {Mood: int}\ntree:\n  selector:\n"
	near = "    - name: Near\n      when: distance(self, player) < $threshold\n      set_color: blue\n"
	rest = "    # when nothing else will do\n    - name: Rest\n      set_color: red\n"

	guard = head + near + rest
)

func (r *player) guard() *pawn.Pawn { return &r.session.run().World.Stage.Pawns[2] }

func (r *player) seeGuard(color string) {
	r.See("a "+color+" guard", func() bool { return r.guard().Color.String() == color })
}

func (r *player) node(name string) (id string) {
	r.See(name, func() bool {
		parts := r.session.Bench.Brain().Outline().Parts
		i := slices.IndexFunc(parts, func(p *outline.Part) bool { return p.Name == name })
		id = panel.PartID(parts[max(i, 0)])
		return i >= 0
	})
	return id
}

func (r *player) onScreen(place func() gmath.Vec) (at gmath.Vec) {
	r.See("the arena", func() bool { at = r.session.camera.toScreen(place()); return true })
	return at
}

func (r *player) write(text string) {
	r.Do("type " + text)
	r.Keys("Return")
}

func saveByRename(path, text string) {
	check(os.WriteFile(path+"~", []byte(text), 0o666))
	check(os.Rename(path+"~", path))
}

func expectFile(path, want string) {
	if text, _ := os.ReadFile(path); string(text) != want {
		check(fmt.Errorf("%s is:\n%s", path, text))
	}
}

// useTheWorkbench leaves its recording where ARENA_KEEP_RECORDING says, if that is set,
// for .ci/run to replay on other CPUs.
func useTheWorkbench(r *player) {
	w := r.session.Bench
	r.Drag(r.onScreen(func() gmath.Vec { return r.guard().Pos }))
	r.See("the guard selected", func() bool { return w.Watched() == 2 })
	r.Keys("p", "s", "space")
	r.See("two seconds pass", func() bool { return w.Now() > 120 && r.guard().Color.String() == "red" })

	timeline := r.place("timeline")
	r.Drag(timeline.Center(), paint.At(timeline.Min.X+40, timeline.Center().Y))
	r.See("time go back", func() bool { return r.session.Paused && w.Now() < 60 && w.Now() > 0 })
	slider := r.place("slider threshold")
	r.Drag(slider.Center(), paint.At(slider.Max.X+20, slider.Center().Y))
	r.Keys("period")
	r.See("a blue guard and a red ghost", func() bool {
		return r.guard().Color.String() == "blue" && w.Ghost() != nil && w.Ghost().(*scenario.Run).World.Stage.Pawns[2].Color.String() == "red"
	})

	from, to := r.place(r.node("Rest")), r.place(r.node("Near"))
	r.Drag(from.Center(), to.Center(), paint.At(to.Center().X, to.Min.Y))
	r.Keys("period")
	r.seeGuard("red")
	r.Keys("ctrl+z", "period")
	r.seeGuard("blue")
	r.click("Redo")
	r.Keys("ctrl+s")
	<-saved
	<-saved
	expectFile("guard.yaml", head+rest+near)
	expectFile("level.yaml", strings.Replace(level, "400", "1000", 1))

	r.click("play")
	r.See("the input played again", func() bool { return r.session.Waiting && w.Run().(*scenario.Run).World.Stage.Pawns[0].Jumps == 1 })
	r.Keys("Return")
	saveByRename("guard.yaml", strings.Replace(guard, "blue", "green", 1))
	r.seeGuard("green")
	saveByRename("guard.yaml", strings.Replace(guard, "blue", "bleu", 1))
	var brokenAt ai.Tick
	r.See("the error", func() bool { brokenAt = w.Now(); return w.Broken() != nil })
	r.See("the old brain run on", func() bool { return w.Now() > brokenAt+10 && r.guard().Color.String() == "green" })
	saveByRename("guard.yaml", guard)
	r.seeGuard("blue")

	r.editWithTheForms()
	r.Drag(r.onScreen(func() gmath.Vec { return r.guard().Pos }), r.onScreen(func() gmath.Vec { return paint.At(1900, 1100) }))
	r.See("the guard dragged, to a breakpoint", func() bool { return r.guard().Pos.X > 1850 && r.session.Stop == "Breakpoint: Rest" })
	r.record(os.Getenv("ARENA_KEEP_RECORDING"))

	closing := make(chan struct{})
	r.See("a wish to quit", func() bool { r.closing = closing; close(closing); return true })
	r.click("Cancel")
	r.See("the window stay", func() bool { return !r.session.Asks(false) && w.Unsaved() })
}

func (r *player) editWithTheForms() {
	w := r.session.Bench
	r.click("Values")
	r.click("key Mood")
	r.write("7")
	r.See("the key written", func() bool { return w.Run().(*scenario.Run).World.Crowd.Blackboard(2).Get("Mood").Int == 7 })
	r.click(r.node("Near"))
	r.click("field color")
	r.write("ornage")
	r.Keys("ctrl+a")
	r.write("orange")
	r.seeGuard("orange")
	r.Keys("slash")
	r.write("wai")
	r.write("2s")
	r.See("a new node", func() bool { return w.Brain().Outline().Parts[3].Label() == "wait 2s" })
	r.Keys("Delete")
	r.See("it deleted", func() bool { return len(w.Brain().Outline().Parts) == 4 })
	r.click(r.node("Rest"))
	r.Keys("F9")
}
