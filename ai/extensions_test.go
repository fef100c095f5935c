package ai_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/internal/scenariotest"
)

// diary is the host. The tasks below write in it.
type diary struct{ lines []string }

func note(c *ai.Context, parts ...any) {
	d := ai.Host[*diary](c)
	d.lines = append(d.lines, strings.TrimSpace(fmt.Sprintln(append([]any{c.Now()}, parts...)...)))
}

type dig struct {
	Depth ai.Expr[int] `key:",main" default:"2" min:"1"`
	Found ai.Key[int64]
}

func (t *dig) Start(c *ai.Context, dug *int) ai.Status {
	note(c, "start", *dug)
	return t.Update(c, dug)
}

func (t *dig) Update(c *ai.Context, dug *int) ai.Status {
	*dug++
	if *dug < t.Depth.Get(c) {
		return ai.Running
	}
	t.Found.Set(c, t.Found.Get(c)+1)
	return ai.Success
}

func (t *dig) End(c *ai.Context, dug *int, result ai.Status) { note(c, "end", *dug, result) }

type tally struct{ Calls ai.Slot[int32] }

func (t *tally) Run(c *ai.Context) ai.Status {
	*t.Calls.Of(c)++
	note(c, "tally", *t.Calls.Of(c))
	return ai.Success
}

// impatient gives up after a number of ticks, and leaves the abort to the engine.
type impatient struct {
	Ticks int `key:",main"`
}

func (d *impatient) Update(c *ai.Context, waited *int, inner *ai.Inner) ai.Status {
	*waited++
	if *waited > d.Ticks {
		return ai.Failure
	}
	return inner.Run(c)
}

type explode struct{}

func (explode) Run(c *ai.Context) ai.Status {
	if c.Self() >= 700 {
		panic("boom")
	}
	return ai.Success
}

func registry() *ai.Registry {
	return bt.NewRegistry().Add(
		ai.NewTask("dig", "", &dig{}), ai.NewInstant("tally", "", &tally{}), ai.NewInstant("explode", "", explode{}),
		ai.NewDecorator("impatient", "", &impatient{}),
		ai.Func1("twice", "", func(_ *ai.Context, n int) int { return 2 * n }))
}

func TestUsersExtensionsWorkFromYAMLAndFromGo(t *testing.T) {
	fromYAML, err := brainfile.Read("miner.yaml", `
blackboard: {Gold: int}
tree:
  services: [{interval: 3t, tally: }]
  sequence:
    - dig: {found: Gold}
    - decorators: [{impatient: 2}]
      dig: {depth: twice(Gold + 1), found: Gold}`, registry())
	scenariotest.Must(t, err)
	gold := ai.KeyNamed[int64]("Gold")
	fromGo, err := ai.Compile(ai.Define("miner", bt.Sequence(
		bt.Do(&dig{Found: gold}),
		bt.Wrap(&impatient{2}, bt.Do(&dig{Depth: ai.Code[int]("twice(Gold + 1)"), Found: gold})),
	).Services(bt.Every("3t", bt.Instant(&tally{})))).Key("Gold", ai.Int), registry())
	scenariotest.Must(t, err)
	want := []string{"0 tally 1", "0 start 0", "1 end 2 success", "1 start 0", "3 tally 2", "3 end 2 aborted", "4 start 0"}
	for _, program := range []*ai.Program{fromYAML, fromGo} {
		host := &diary{}
		crowd := ai.NewCrowd(1, host)
		miner, err := crowd.Add(ai.Spawn{Name: "miner", Program: program})
		scenariotest.Must(t, err)
		for range 5 {
			scenariotest.Must(t, crowd.Tick())
		}
		if found := crowd.Blackboard(miner).Get("gold").Int; !slices.Equal(host.lines, want) || found != 1 {
			t.Errorf("found %d, and did %q", found, host.lines)
		}
	}
}

func TestAPanicNamesThePawnTheNodeAndTheTick(t *testing.T) {
	program, err := brainfile.Read("bomb.yaml", "tree:\n  sequence:\n    - wait: 2t\n    - {name: Fuse, explode: }", registry())
	scenariotest.Must(t, err)
	for _, threads := range []int{1, 8} {
		crowd := ai.NewCrowd(1, nil)
		crowd.Threads = threads
		_, err = crowd.Add(ai.Spawn{Name: "bomb", Count: 2100, Program: program})
		for err == nil {
			err = crowd.Tick()
		}
		fault, ok := errors.AsType[*ai.RunError](err)
		if want := "bomb.yaml:4:7: pawn bomb[700], node Fuse, tick 2: panic: boom"; !ok || fault.Error() != want || fault.Actor != 700 || !strings.Contains(fault.Stack, "explode") {
			t.Errorf("got %q, want %q and a stack", err, want)
		}
		if err := crowd.Tick(); err != nil || !crowd.Stopped(700) || crowd.Stopped(699) {
			t.Errorf("the next tick gave %v, or other agents are stopped", err)
		}
	}
}

func TestMisusedExtensionsAreRefused(t *testing.T) {
	for want, root := range map[string]*bt.Node{
		"depth is at least 1, not 0":    bt.Task("dig", "depth", "0", "found", "Gold"),
		`did you mean "depth"?`:         bt.Task("dig", "dept", "1", "found", "Gold"),
		"needs a key of type int":       bt.Task("dig", "found", "Ore"),
		"ticks takes a whole number":    bt.Wait("1s").Decorate("impatient", "soon"),
		"must be an instant task":       bt.Wait("1s").Services(bt.Every("0", bt.Wait("1s"))),
		"this sequence has no children": bt.Sequence(),
	} {
		_, err := ai.Compile(ai.Define("test", root).Key("Gold", ai.Int).Key("Ore", ai.Float), registry())
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "extensions_test.go:") {
			t.Errorf("got %v, want %q and a place", err, want)
		}
	}
}

type wrongEnd struct{}

func (wrongEnd) Start(*ai.Context, *int) ai.Status  { return ai.Running }
func (wrongEnd) Update(*ai.Context, *int) ai.Status { return ai.Running }
func (wrongEnd) End(*ai.Context, *int)              {}

func TestAnEndThatWouldNeverBeCalledIsAnError(t *testing.T) {
	_, err := brainfile.Read("b.yaml", "tree: wrong", bt.NewRegistry().Add(ai.NewTask("wrong", "", wrongEnd{})))
	if err == nil || !strings.Contains(err.Error(), "func(*ai.Context, *int, ai.Status)") {
		t.Errorf("got %v", err)
	}
}

func TestAFileLoadsWithAFunctionOfThreeArguments(t *testing.T) {
	path := filepath.Join(t.TempDir(), "b.yaml")
	if err := os.WriteFile(path, []byte("blackboard: {X: float}\ntree: {set: {X: 'mix(2, 4, 0.25)'}}"), 0o666); err != nil {
		t.Fatal(err)
	}
	mix := ai.Func3("mix", "", func(_ *ai.Context, a, b, share float64) float64 { return a + (b-a)*share })
	brain, err := brainfile.Load(path, bt.NewRegistry().Add(mix))
	if err != nil {
		t.Fatal(err)
	}
	crowd := ai.NewCrowd(1, nil)
	a, err := crowd.Add(ai.Spawn{Name: "a", Program: brain})
	err = errors.Join(err, crowd.Tick())
	if err != nil || crowd.Blackboard(a).Get("X").Float != 2.5 {
		t.Errorf("X is %s (%v)", crowd.Blackboard(a).Get("X"), err)
	}
}
