// Package braingen makes random brains for property tests, each both as YAML and
// with the builder.
package braingen

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
)

// Brain is one brain in two forms.
type Brain struct {
	// YAML is the entries of a brains key, of which the brain is "main".
	YAML  string
	Built *ai.Definition
}

type generator struct {
	t      *rapid.T
	social bool
	names  int
	brains []string
}

// Draw makes a brain. Unless it is social, it has nothing to do with other pawns.
func Draw(t *rapid.T, social bool) Brain {
	g := &generator{t: t, social: social}
	built := g.brain("main", 3, g.chance(3))
	return Brain{strings.Join(g.brains, ""), built}
}

func (g *generator) below(n int) int   { return rapid.IntRange(0, n*1000-1).Draw(g.t, "") % n }
func (g *generator) chance(n int) bool { return g.below(n) == n-1 }

func (g *generator) pick(options ...string) string { return options[g.below(len(options))] }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// fields is a YAML map under construction.
type fields []string

func (f *fields) text(key, value string)        { f.raw(key, fmt.Sprintf("%q", value)) }
func (f *fields) raw(key, value string)         { *f = append(*f, key+": "+value) }
func (f *fields) list(key string, all []string) { f.raw(key, "["+strings.Join(all, ", ")+"]") }
func (f fields) String() string                 { return "{" + strings.Join(f, ", ") + "}" }

func (g *generator) brain(name string, depth int, states bool) *ai.Definition {
	f := fields{"params: {limit: 2}"}
	var root ai.Root
	if states {
		root = g.machine(&f, depth)
	} else {
		node, text := g.node(depth, true)
		root = node
		f.raw("tree", text.String())
	}
	def := ai.Define(name, root).Param("limit", ai.ValueOf(2)).
		Key("A", ai.Bool).Key("B", ai.Bool).Key("N", ai.Int).Key("X", ai.Float).
		Key("E", ai.Bool).Expires("7t").Key("P", ai.Int).Private()
	if g.social {
		def.SharedKey("S", ai.Int).Expires("15t")
	} else {
		def.Key("S", ai.Int).Expires("15t")
	}
	const keys = "A: bool, B: bool, N: int, X: float, E: {type: bool, expires: 7t}, P: {type: int, private: true}"
	f.raw("blackboard", fmt.Sprintf("{%s, S: {type: int, shared: %v, expires: 15t}}", keys, g.social))
	g.brains = append(g.brains, fmt.Sprintf("  %s: %s\n", name, f))
	return def
}

func (g *generator) condition() string {
	if g.chance(8) {
		return g.pick(`event("ping")`, "time > 20t", "grounded(self)", `color(self) == "red"`, "age(A) < 5t", "any([1, 3], it == N)")
	}
	return g.pick("A", "not A", "B", "A or B", "N < $limit", "N == 1", "N > 0 and not B", "X > 0.5", "X <= $limit", "S > 1", "E", "not E", "P == 1")
}

func (g *generator) duration() string {
	return g.pick("0", "1t", "2t", "3t", "7t", "20t", "$limit * 1t")
}

func (g *generator) write() (*bt.Node, fields) {
	key, value, _ := strings.Cut(g.pick("A=not A", "A=true", "B=false", "B=N > 1", "N=(N + 1) % 4", "N=0", "N=floor(random() * 3)",
		"X=random() * 3", "X=time * 4", "X=2", "S=(S + 1) % 3", "S=2", "E=true", "P=1 - P"), "=")
	return bt.Set(key, value), fields{fmt.Sprintf("set: {%s: %q}", key, value)}
}

func (g *generator) instant() (*bt.Node, fields) {
	if g.chance(2) {
		return g.write()
	}
	if g.chance(8) {
		where, top, claim := g.pick("true", "it != P", "A or it > 2"), g.pick("1", "2"), fmt.Sprint(g.social)
		query := bt.Task("query", "into", "N", "from", "[1, 2, 3]", "where", where, "score", "it * X", "top", top, "claim", claim)
		return query, fields{fmt.Sprintf(`query: {into: N, from: "[1, 2, 3]", where: %q, score: it * X, top: %s, claim: %s}`, where, top, claim)}
	}
	if g.social && g.chance(6) {
		to := g.pick("team", "all")
		return bt.Task("send", "event", "ping", "to", to), fields{"send: {event: ping, to: " + to + "}"}
	}
	task, arg, _ := strings.Cut(g.pick("succeed", "fail", "jump", "log=hello", "send=ping", "send=pong", "set_color=red", "set_color=blue"), "=")
	switch {
	case arg == "":
		return bt.Task(task), fields{task + ": "}
	case task == "send":
		return bt.Send(arg), fields{task + ": " + arg}
	}
	return bt.Task(task, arg), fields{task + ": " + arg}
}

func (g *generator) service(leading bool) (*ai.Service, string) {
	task, f := g.instant()
	if leading && !g.chance(4) {
		task, f = g.write()
	}
	if g.chance(4) {
		when := g.condition()
		task.When(when)
		f.text("when", when)
	}
	interval := g.duration()
	service := bt.Every(interval, task)
	f.text("interval", interval)
	if g.chance(4) {
		service.Deviate("2t")
		f.text("deviation", "2t")
	}
	if g.chance(8) {
		service.AlsoOnEnter()
		f.text("on_enter", "true")
	}
	return service, f.String()
}

// Timeline makes the entries of a timeline that sets off a pawn's keys and events.
func Timeline(t *rapid.T, pawn string, ticks int) (yaml string) {
	g := &generator{t: t}
	for range g.below(8) {
		action := g.pick("set: {A: true}", "set: {A: false}", "set: {B: true}", "set: {N: 1}", "set: {N: 3}", "set: {X: 1}", "send: ping", "send: pong")
		yaml += fmt.Sprintf("  - {at: %dt, pawn: %q, %s}\n", g.below(ticks), pawn, action)
	}
	return yaml
}
