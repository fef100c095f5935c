package checks

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Probe is an expression such as an expectation has, to ask of a run between ticks.
type Probe struct {
	frame
	ledger *Ledger
	now    func() (*Moment, error)
	code   code
	term   host.Term
	test   *host.Condition // if the expression is one

	observer *host.Observer
	madeFor  *host.Observer // the ledger's, which is another whenever the parameters are
}

// Probe compiles an expression, for the run that now tells of.
func (l *Ledger) Probe(expression source.Code, now func() (*Moment, error)) (*Probe, error) {
	compiler := host.NewCompiler((*ai.Registry)(l.set.registry), &source.Report{})
	compiler.Cast = l.set.cast
	compiler.Params = l.params
	f, scope := newFrame(compiler, l.set.names)
	p := &Probe{frame: f, ledger: l, now: now, code: expression, term: scope.Term(expression, ai.Type{})}
	if p.term.Type.Kind == ai.Bool {
		p.test = scope.Condition(expression, host.Watch)
	}
	return p, compiler.Err()
}

func (p *Probe) ask(use func(*host.Context, *Moment)) (err error) {
	at, err := p.now()
	if err != nil {
		return err
	}
	if p.madeFor != p.ledger.observer {
		p.observer, err = p.ledger.crowd.Observe(p.Program, p.ledger.params)
		if err != nil {
			return err
		}
		p.madeFor = p.ledger.observer
	}
	c := p.look(p.observer, at)
	defer c.Catch(&err)
	use(c, at)
	return nil
}

// Value returns what the expression is now.
func (p *Probe) Value() (value ai.Value, err error) {
	err = p.ask(func(c *host.Context, _ *Moment) { value = p.term.Eval(c) })
	return value, err
}

// Check returns nil if the expression holds now, and otherwise a failure with the reason.
func (p *Probe) Check(reason string) (failure *sim.Failure, err error) {
	if p.test == nil {
		return nil, source.Errorf(p.code.Pos, "%s is of type %s, not true or false", p.code.Value, p.term.Type)
	}
	err = p.ask(func(c *host.Context, at *Moment) {
		if !p.test.Holds(c) {
			failure = p.ledger.failure(c, at, &expectation{pos: p.code.Pos, text: p.code.Value, test: p.test}, reason)
		}
	})
	return failure, err
}
