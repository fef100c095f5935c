package scenario

import (
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// Probe is an expression such as an expectation has, to ask of a run between ticks.
type Probe struct {
	run     *Run
	code    code
	program *host.Program
	term    host.Term
	test    *host.Condition // if the expression is one
	outcome host.Slot[Outcome]
}

// Probe compiles an expression.
func (r *Run) Probe(expression source.Code) (*Probe, error) {
	compiler := host.NewCompiler(r.files.loader.Registry, &source.Report{})
	compiler.Cast = r.cast
	compiler.Params = r.settings.wide()
	scope, outcome := observing(compiler)
	p := &Probe{run: r, code: expression, program: scope.Program(), term: scope.Term(expression, ai.Type{}), outcome: outcome}
	if p.term.Type.Kind == ai.Bool {
		p.test = scope.Condition(expression, host.Watch)
	}
	return p, compiler.Err()
}

// observing returns the scope for expressions that look at a run.
func observing(compiler *host.Compiler) (*host.Scope, host.Slot[Outcome]) {
	scope := compiler.Observing(false)
	outcome := host.Scratch[Outcome](scope, "outcome")
	scope.Define("won", host.BoolTerm(func(c *host.Context) bool { return outcome.Of(c).Won }))
	scope.Define("lost", host.BoolTerm(func(c *host.Context) bool { return outcome.Of(c).Lost }))
	return scope, outcome
}

func (p *Probe) look(use func(*host.Context)) (err error) {
	r := p.run
	observer, err := host.CrowdOf(r.World.Crowd).Observe(p.program, r.settings.wide())
	if err != nil {
		return err
	}
	c := observer.At(max(r.World.Now()-1, 0), ai.None)
	defer c.Catch(&err)
	*p.outcome.Of(c) = r.Outcome
	use(c)
	return nil
}

// Value returns what the expression is now.
func (p *Probe) Value() (value ai.Value, err error) {
	err = p.look(func(c *host.Context) { value = p.term.Eval(c) })
	return value, err
}

// Check returns nil if the expression holds now, and otherwise a failure with the reason.
func (p *Probe) Check(reason string) (failure *Failure, err error) {
	if p.test == nil {
		return nil, source.Errorf(p.code.Pos, "%s is of type %s, not true or false", p.code.Value, p.term.Type)
	}
	err = p.look(func(c *host.Context) {
		if !p.test.Holds(c) {
			failure = p.run.failure(c, &expectation{pos: p.code.Pos, text: p.code.Value, test: p.test}, reason)
		}
	})
	return failure, err
}

// concerned lists the pawns with brains that a failed expression is about: the members of
// groups that are to blame, and then those that it names.
func (r *Run) concerned(test *host.Condition, culprits []host.Culprit) (pawns []ai.Actor) {
	add := func(a ai.Actor) {
		if !slices.Contains(pawns, a) && len(r.World.Crowd.Program(a).Outline().Parts) > 1 {
			pawns = append(pawns, a)
		}
	}
	for _, culprit := range culprits {
		add(culprit.Actor)
	}
	test.Outline.Root.Walk(func(n *expr.Node) {
		if role := r.cast[source.Name(n.Text)]; n.Kind == expr.Name && role != nil && !role.Group && role.Count > 0 {
			add(role.First)
		}
		if n.Kind == expr.Index {
			add(r.cast[source.Name(n.Args[0].Source)].First + ai.Actor(n.Args[1].Int))
		}
	})
	return pawns
}
