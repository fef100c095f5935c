package main

import (
	"embed"
	"fmt"
	"strings"

	"github.com/btarena/arena/game/scenario"
)

//go:embed workloads
var workloads embed.FS

// arenaRun times the whole tick of a scenario loaded from YAML.
type arenaRun struct{ *scenario.Run }

func start(name, text string, options scenario.Options) arenaRun {
	s := must(scenario.Read(name, text, options))
	return arenaRun{must(s.Start(s.Seed))}
}

func workloadText(name string) string {
	return string(must(workloads.ReadFile("workloads/" + name + ".yaml")))
}

func startWorkload(name string, pawns int, set ...string) arenaRun {
	text := strings.Replace(workloadText(name), "count: 1000", fmt.Sprint("count: ", pawns), 1)
	return start(name+".yaml", text, scenario.Options{Set: set})
}

func (r arenaRun) tick()        { check(r.Tick()) }
func (r arenaRun) count() int64 { return int64(must(r.Metrics())[0].Value) }
