package braingen

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
)

func (g *generator) node(depth int, root bool) (*bt.Node, fields) {
	name := g.name("n")
	if !root && g.chance(7) {
		test := g.condition()
		return bt.Check(test).Named(name), fields{fmt.Sprintf("name: %s, check: %q", name, test)}
	}
	n, f := g.leaf()
	if depth > 0 && (root || !g.chance(3)) {
		n, f = g.composite(depth - 1)
	}
	n.Named(name)
	f.text("name", name)
	if g.chance(2) && (!root || g.chance(3)) {
		g.gate(n, &f)
	}
	var services, decorators []string
	for g.chance(6) || root && g.chance(2) && len(services) < 3 {
		service, text := g.service(root)
		n.Services(service)
		services = append(services, text)
	}
	for g.chance(4) && len(decorators) < 3 {
		decorators = append(decorators, g.decorate(n))
	}
	f.list("services", services)
	f.list("decorators", decorators)
	return n, f
}

func (g *generator) gate(n *bt.Node, f *fields) {
	if !g.chance(6) {
		when := g.condition()
		n.When(when)
		f.text("when", when)
	}
	if g.chance(4) {
		time := g.duration()
		n.Cooldown(time)
		f.text("cooldown", time)
	}
	mode := bt.AbortMode(g.below(4))
	n.Abort(mode)
	f.text("abort", mode.String())
	if g.chance(4) {
		n.Notify(bt.OnValueChange)
		f.text("notify", "value")
	}
}

func (g *generator) decorate(n *bt.Node) string {
	if g.chance(8) {
		args := []string{"name", "hands", "busy", g.pick("wait", "fail"), "scope", "pawn"}
		if g.social && g.chance(2) {
			args[1] = "stage"
			args[5] = "team"
		}
		n.Decorate("task_guard", args...)
		return fmt.Sprintf("{task_guard: {name: %s, busy: %s, scope: %s}}", args[1], args[3], args[5])
	}
	name, arg, _ := strings.Cut(g.pick("invert", "force_success", "force_failure", "loop=2", "loop=forever", "retry=3", "retry=forever",
		"while="+g.condition(), "timeout="+g.duration(), "probability=0.7"), "=")
	if arg == "" {
		n.Decorate(name)
		return name
	}
	n.Decorate(name, arg)
	return fmt.Sprintf("{%s: %q}", name, arg)
}

func (g *generator) leaf() (*bt.Node, fields) {
	switch time := g.duration(); g.below(6) {
	case 0:
		return bt.Wait("forever"), fields{"wait: forever"}
	case 1:
		return bt.Wait(time), fields{fmt.Sprintf("wait: %q", time)}
	case 2:
		return bt.Mock(time, ai.Failure, ai.Success), fields{fmt.Sprintf("mock: {time: %q, results: [failure, success]}", time)}
	}
	return g.instant()
}

var composites = map[string]func(...*bt.Node) *bt.Node{
	"sequence": bt.Sequence, "selector": bt.Selector, "parallel": bt.Parallel, "parallel_any": bt.ParallelAny,
	"race": bt.Race, "random": bt.Random, "utility": bt.Utility,
}

func (g *generator) composite(depth int) (*bt.Node, fields) {
	form := g.pick("selector", "selector", "selector", "sequence", "sequence", "parallel", "parallel_any", "race", "random", "utility", "simple_parallel", "run")
	switch form {
	case "run":
		name := g.name("brain")
		limit := g.pick("1", "$limit + 1", "N")
		ours := g.pick("B", "B", "A", "E")
		run := bt.Run(g.brain(name, depth, g.chance(2)), "limit", limit).MapKey("B", ours)
		return run, fields{fmt.Sprintf("run: {brain: %s, params: {limit: %q}, keys: {B: %s}}", name, limit, ours)}
	case "simple_parallel":
		main, mainText := g.node(depth, false)
		background, backgroundText := g.node(depth, false)
		n := bt.SimpleParallel(main, background)
		finish := "immediate"
		if g.chance(2) {
			n = n.FinishDelayed()
			finish = "delayed"
		}
		return n, fields{fmt.Sprintf("simple_parallel: {main: %s, background: %s, finish: %s}", mainText, backgroundText, finish)}
	}
	var children []*bt.Node
	var texts []string
	for range 1 + g.below(3) {
		child, f := g.node(depth, false)
		if rank := g.pick("1", "N", "X"); form == "utility" && child.Type.Name.Value != "check" {
			child.Score(rank)
			f.text("score", rank)
		} else if form == "random" && child.Type.Name.Value != "check" {
			child.Weight(rank)
			f.text("weight", rank)
		}
		children = append(children, child)
		texts = append(texts, f.String())
	}
	var f fields
	f.list(form, texts)
	n := composites[form](children...)
	if form == "sequence" && g.chance(2) {
		n.Resume()
		f.text("resume", "true")
	}
	if inertia := g.pick("0.5", "$limit"); form == "utility" && g.chance(2) {
		n.Inertia(inertia)
		f.text("inertia", inertia)
	}
	return n, f
}
