package braingen

import "github.com/btarena/arena/ai/statetree"

// plan is a state whose name is settled, so that any transition can aim at it.
type plan struct {
	name     string
	children []plan
}

func (g *generator) plan(depth int, names *[]string) (plans []plan) {
	for range 1 + g.below(3) {
		p := plan{name: g.name("S")}
		*names = append(*names, p.name)
		if depth > 0 && g.chance(3) {
			p.children = g.plan(depth-1, names)
		}
		plans = append(plans, p)
	}
	return plans
}

func (g *generator) machine(f *fields, depth int) *statetree.State {
	targets := []string{"root", "next", "success", "failure"}
	root := statetree.Machine()
	plans := g.plan(2, &targets)
	g.group(root, f, plans, targets, depth)
	var evaluators []string
	for g.chance(2) && len(evaluators) < 3 {
		evaluator, text := g.service(true)
		root.Evaluate(evaluator)
		evaluators = append(evaluators, text)
	}
	f.list("evaluators", evaluators)
	return root
}

func (g *generator) group(s *statetree.State, f *fields, plans []plan, targets []string, depth int) {
	var states, transitions []string
	for _, p := range plans {
		child, text := g.state(p, targets, depth)
		s.States = append(s.States, child)
		states = append(states, text)
	}
	if states != nil {
		f.list("states", states)
	}
	if g.chance(4) {
		s.Select(statetree.Random)
		f.text("select", "random")
	}
	for range g.below(3) {
		t, text := g.transition(g.pick(targets...))
		s.Transitions(t)
		transitions = append(transitions, text)
	}
	f.list("transitions", transitions)
}

func (g *generator) state(p plan, targets []string, depth int) (*statetree.State, string) {
	s := statetree.New(p.name)
	f := fields{"name: " + p.name}
	if when := g.condition(); g.chance(4) {
		s.When(when)
		f.text("when", when)
	}
	if task, text := g.instant(); g.chance(2) {
		s.Enter(task)
		f.list("enter", []string{text.String()})
	}
	if task, text := g.instant(); g.chance(3) {
		s.Exit(task)
		f.list("exit", []string{text.String()})
	}
	var tasks []string
	for range g.below(3) {
		task, text := g.node(min(depth-1, 1), false)
		s.Tasks(task)
		tasks = append(tasks, text.String())
	}
	f.list("tasks", tasks)
	if p.children == nil && depth > 1 && g.chance(5) {
		name := g.name("brain")
		s.Link(g.brain(name, depth-2, true))
		f.text("link", name)
	}
	if g.chance(2) {
		s.History()
		f.text("history", "true")
	}
	g.group(s, &f, p.children, targets, depth)
	return s, f.String()
}

func (g *generator) transition(to string) (*statetree.Transition, string) {
	t := statetree.To(to)
	f := fields{"to: " + to}
	switch g.below(5) {
	case 0:
		event := g.pick("ping", "pong")
		t.Event(event)
		f.text("event", event)
	case 1:
		done := g.pick("success", "failure", "any")
		t.Done(statetree.Result(done))
		f.text("done", done)
	case 2:
		t.Priority(statetree.High)
		f.text("priority", "high")
	}
	if after := g.duration(); g.chance(2) {
		t.After(after)
		f.text("after", after)
	}
	if when := g.pick(g.condition(), g.condition(), "random() < 0.1"); g.chance(2) {
		t.When(when)
		f.text("when", when)
	}
	if delay := g.duration(); g.chance(4) {
		t.Delay(delay)
		f.text("delay", delay)
	}
	return t, f.String()
}
