package main

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn/geom"
)

var rewordings = []string{"times_one", "on_enter", "go_service", "go_function", "no_key", "set_task", "bool_key", "aborts", "states", "utility"}

// measureTask is hello's service in Go.
type measureTask struct {
	Into ai.Key[float64] `key:",main,required"`
}

func (m *measureTask) Run(c *ai.Context) ai.Status {
	m.Into.Set(c, gapToPlayer(c))
	return ai.Success
}

func gapToPlayer(c *ai.Context) float64 {
	pawns := controller.Stage(c).Pawns
	return geom.Dist(pawns[c.Self()].Pos, pawns[0].Pos)
}

// reworded is hello with interval=0 and one of workloads/rewordings.yaml for its brain.
func reworded(brain string) workload {
	registry := controller.NewRegistry().Add(ai.NewInstant("measure", "", &measureTask{}), ai.Func0("gap_to_player", "", gapToPlayer))
	brains := "brains:\n  " + strings.ReplaceAll(workloadText("rewordings"), "\n", "\n  ") + "\n"
	w := hello("hello "+brain, 0)
	w.contenders = w.contenders[:3]
	w.contenders[0].build = func(pawns int) simulation {
		text := strings.NewReplacer("count: 1000", fmt.Sprint("count: ", pawns), "brain: hello", "brain: "+brain, "brains:\n", brains)
		return start("reworded.yaml", text.Replace(workloadText("hello")), scenario.Options{Registry: registry})
	}
	return w
}
