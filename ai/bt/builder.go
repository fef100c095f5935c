package bt

import (
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

func code(text string) source.Code { return source.Code{Value: text, Pos: source.Caller()} }

func scalar(text string) *source.Value {
	return &source.Value{Kind: source.Scalar, Text: text, Pos: source.Caller()}
}

// call takes no argument, the main one, or names and values in turn.
func call(name string, args []string) compile.Call {
	c := compile.Call{Name: source.Text(code(name))}
	if len(args) == 1 {
		c.Args = scalar(args[0])
	} else if len(args) > 0 {
		c.Args = &source.Value{Kind: source.Map, Pos: c.Name.Pos}
		for pair := range slices.Chunk(args, 2) {
			value := &source.Value{Pos: c.Name.Pos}
			if len(pair) == 2 {
				value = scalar(pair[1])
			}
			c.Args.Fields = append(c.Args.Fields, source.Field{Name: source.Text(code(pair[0])), Value: value})
		}
	}
	return c
}

func typed(t ai.Extension) compile.Call {
	return compile.Call{Name: source.Text(code("")), Type: t.(*compile.NodeType)}
}

func leaf(c compile.Call) *Node { return &Node{Pos: c.Name.Pos, Type: c} }

func composite(form string, children ...*Node) *Node {
	n := Task(form)
	n.Children = children
	return n
}

// Sequence runs its children in order until one fails.
func Sequence(children ...*Node) *Node { return composite("sequence", children...) }

// Selector runs its children in order until one succeeds.
func Selector(children ...*Node) *Node { return composite("selector", children...) }

// Parallel runs all its children until one fails.
func Parallel(children ...*Node) *Node { return composite("parallel", children...) }

// ParallelAny runs all its children until one succeeds.
func ParallelAny(children ...*Node) *Node { return composite("parallel_any", children...) }

// Race runs all its children until one ends.
func Race(children ...*Node) *Node { return composite("race", children...) }

// Random picks among its children by [Node.Weight].
func Random(children ...*Node) *Node { return composite("random", children...) }

// Utility picks among its children by [Node.Score].
func Utility(children ...*Node) *Node { return composite("utility", children...) }

// SimpleParallel repeats background while main runs. See [Node.FinishDelayed].
func SimpleParallel(main, background *Node) *Node {
	return composite("simple_parallel", main, background)
}

// Task uses a registered task, with no argument, with its main one, or with names
// and values in turn: Task("move_to", "target", "player", "within", "40").
func Task(name string, args ...string) *Node { return leaf(call(name, args)) }

// Do uses a Go value as a task, registered or not.
func Do[S any](task ai.Task[S]) *Node { return leaf(typed(ai.NewTask("", "", task))) }

// Instant uses a Go value as an instant task, registered or not.
func Instant(task ai.Instant) *Node { return leaf(typed(ai.NewInstant("", "", task))) }

// Check succeeds if the expression holds.
func Check(condition string) *Node { return Task("check", condition) }

// CheckFunc is [Check] in Go; see [Node.If].
func CheckFunc(test func(*ai.Context) bool) *Node {
	n := Task("check")
	n.goTest = goTest(test)
	return n
}

func goTest(test func(*ai.Context) bool) *compile.GoTest {
	return &compile.GoTest{Function: ai.Func0(compile.GoTestName(test), "", test), Pos: source.Caller()}
}

// Set writes keys, given as names and expressions in turn.
func Set(key, value string, more ...string) *Node {
	return Task("set", append([]string{key, value}, more...)...)
}

// Wait succeeds after a duration, such as "2s" or "forever".
func Wait(time string) *Node { return Task("wait", time) }

// Log writes a line to the trace.
func Log(text string) *Node { return Task("log", text) }

// Send sends the agent an event.
func Send(event string) *Node { return Task("send", event) }

// Mock takes a time and ends with the results in turn.
func Mock(time string, results ...ai.Status) *Node {
	n := Task("mock", "time", time)
	list := &source.Value{Kind: source.List, Pos: n.Pos}
	for _, result := range results {
		list.Items = append(list.Items, scalar(result.String()))
	}
	if len(results) > 0 {
		n.Type.Args.Fields = append(n.Type.Args.Fields, source.Field{Name: source.Text(code("results")), Value: list})
	}
	return n
}

// Run runs another brain. The params are names and expressions in turn.
func Run(brain *ai.Definition, params ...string) *Node {
	n := Task("run")
	n.Brain = compile.RefTo((*compile.Definition)(brain), params...)
	return n
}

// MapKey makes a key of the brain that a [Run] runs stand for one of this brain's.
func (n *Node) MapKey(its, ours string) *Node {
	if n.Brain != nil {
		n.Brain.MapKey(its, ours)
	}
	return n
}

// Every makes a service or an evaluator of an instant task, with its name and its
// When.
func Every(interval string, task *Node) *ai.Service {
	return &ai.Service{Pos: task.Pos, Name: task.Name, When: task.Head.When, If: task.Head.If, Interval: code(interval), Call: task.Type}
}

// On is [Every] for a service that runs once for each such event that is delivered.
func On(event string, task *Node) *ai.Service {
	service := Every("", task)
	service.Event = source.Text(code(event))
	return service
}

// Named names the node.
func (n *Node) Named(name string) *Node { n.Name = name; return n }

// When closes the node's gate unless the expression holds.
func (n *Node) When(condition string) *Node { n.Head.When = code(condition); return n }

// If is [Node.When] in Go. The test must change nothing, and keeps its agent awake. Explanations
// call it by its name, so give it one. A node may have both.
func (n *Node) If(test func(*ai.Context) bool) *Node {
	n.Head.If = goTest(test).After(n.Head.If)
	return n
}

// Cooldown closes the node's gate for a duration after it ends.
func (n *Node) Cooldown(time string) *Node { n.Head.Cooldown = code(time); return n }

// Abort sets what a change in the gate interrupts.
func (n *Node) Abort(mode AbortMode) *Node { n.Head.Abort = mode; return n }

// Notify sets what counts as a change.
func (n *Node) Notify(on Notify) *Node { n.Head.Notify = on; return n }

// Weight sets the node's share under [Random].
func (n *Node) Weight(weight string) *Node { n.Head.Weight = code(weight); return n }

// Score sets the node's score under [Utility].
func (n *Node) Score(score string) *Node { n.Head.Score = code(score); return n }

// Resume makes a [Sequence] that was aborted start next at the child that was.
func (n *Node) Resume() *Node { n.Head.Resume = true; return n }

// Inertia sets what a [Utility] adds to the running child's score.
func (n *Node) Inertia(bonus string) *Node { n.Head.Inertia = code(bonus); return n }

// FinishDelayed lets a [SimpleParallel]'s background run to its end.
func (n *Node) FinishDelayed() *Node { n.Delayed = true; return n }

// Services adds services, made with [Every].
func (n *Node) Services(services ...*ai.Service) *Node {
	for _, service := range services {
		n.Head.Services = append(n.Head.Services, (*compile.Service)(service))
	}
	return n
}

// Decorate adds a registered decorator, inside those already added, with
// arguments as for [Task]: Decorate("loop", "3").
func (n *Node) Decorate(name string, args ...string) *Node {
	n.Decorators = append(n.Decorators, call(name, args))
	return n
}

// Wrap puts a Go value, registered or not, round the node as its outermost decorator.
func Wrap[S any](decorator ai.Decorator[S], n *Node) *Node {
	n.Decorators = slices.Insert(n.Decorators, 0, typed(ai.NewDecorator("", "", decorator)))
	return n
}
