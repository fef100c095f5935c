package scenario

import (
	"iter"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

type expectKind uint8

const (
	expectAt expectKind = iota
	expectBy
	expectAlways
	expectNever
	expectFinally
)

// expectation is looked at after each tick from first to last.
type expectation struct {
	kind        expectKind
	first, last ai.Tick
	test        *host.Condition
	text        string
	pos         source.Pos
}

// verdict is what is known of an expectation so far.
type verdict struct {
	Settled bool
	Failure *Failure
}

// Failure is an expectation that did not hold.
type Failure = sim.Failure

func (b *builder) compileChecks() {
	doc := &b.files.doc
	scope, outcome := observing(b.Compiler)
	b.observer, b.outcome = scope.Program(), outcome
	b.win = scope.Condition(doc.Win, host.Watch)
	b.lose = scope.Condition(doc.Lose, host.Watch)
	for _, decl := range doc.Hints {
		b.hints = append(b.hints, hint{decl.Text, scope.Condition(decl.When, host.Watch)})
	}
	for _, decl := range doc.Expect {
		b.compileExpectation(scope, decl)
	}
	for _, decl := range doc.Metrics {
		b.compileMetric(scope, decl)
	}
}

func (b *builder) compileExpectation(scope *host.Scope, d expectDecl) {
	forms := []code{d.At, d.By, d.Always, d.Never, d.Finally}
	which := onlyOne(forms...)
	e := expectation{kind: expectKind(which), pos: d.Pos, last: ai.Never}
	timed := which == int(expectAt) || which == int(expectBy)
	spans := which == int(expectAlways) || which == int(expectNever)
	if which < 0 || timed != d.That.IsSet() || !spans && (d.From.IsSet() || d.Until.IsSet()) {
		b.Errorf(d.Pos, "an expectation is at or by with that; always or never, with from and until if wanted; or finally")
		return
	}
	word := [...]string{"at", "by", "always", "never", "finally"}[which]
	test := forms[which]
	e.text = word
	switch {
	case timed:
		e.last = b.tick(test, 0)
		e.text = word + " " + test.Value
		test = d.That
		if e.kind == expectAt {
			e.first = e.last
		}
	case spans:
		e.first = b.tick(d.From, 0)
		if d.From.IsSet() {
			e.text += " from " + d.From.Value
		}
		e.last = b.tick(d.Until, ai.Never)
		if d.Until.IsSet() {
			e.text += " until " + d.Until.Value
		}
		if e.first > e.last {
			b.Errorf(d.From.Pos, "from is later than until")
		}
	default:
		e.first = ai.Never
	}
	e.test = scope.Condition(test, host.Watch)
	e.text = e.text + ": " + test.Value
	b.expects = append(b.expects, e)
}

// span returns the expectation's ticks in a run, where the duration means the last tick.
func (e *expectation) span(duration ai.Duration) (first, last ai.Tick) {
	first = e.first
	last = e.last
	if first == ai.Tick(duration) {
		first--
	}
	if last == ai.Tick(duration) {
		last--
	}
	return first, last
}

func (r *Run) judge(c *host.Context) {
	now := c.Now()
	for i := range r.expects {
		e, v := &r.expects[i], &r.verdicts[i]
		if v.Settled {
			continue
		}
		first, last := e.span(r.Duration)
		if now < first {
			continue
		}
		switch holds := e.test.Holds(c); {
		case e.kind == expectNever && holds:
			v.Failure = r.failure(c, e, "it was true")
		case e.kind == expectBy && !holds && now == last:
			v.Failure = r.failure(c, e, "it was never true")
		case (e.kind == expectAt || e.kind == expectAlways) && !holds:
			v.Failure = r.failure(c, e, "it was false")
		case e.kind == expectBy && holds:
			v.Settled = true
		}
		v.Settled = v.Settled || v.Failure != nil || now == last
	}
}

func (r *Run) failure(c *host.Context, e *expectation, reason string) *Failure {
	f := &Failure{Pos: e.pos, Expectation: e.text, Reason: reason, Seed: r.World.Seed, Tick: c.Now()}
	culprits := e.test.Culprits(c)
	f.Pawns = r.concerned(e.test, culprits)
	f.Values = e.test.Readings(c)
	if n := len(f.Values); n > 1 && f.Values[n-1].Text == e.test.Outline.Code.Value {
		f.Values = f.Values[:n-1] // the reason has said it
	}
	for _, culprit := range culprits {
		f.Values = append(f.Values, outline.Reading{Text: "for " + r.World.Crowd.Name(culprit.Actor) + ", " + culprit.Text, Value: culprit.Value})
	}
	return f
}

// Failures judges the expectations as if the run ended here.
func (r *Run) Failures() (failures []*Failure, err error) {
	c := r.latest()
	defer c.Catch(&err)
	for i := range r.expects {
		e := &r.expects[i]
		v := r.verdicts[i]
		first, last := e.span(r.Duration)
		switch {
		case v.Settled:
		case e.kind == expectFinally:
			if !e.test.Holds(c) {
				v.Failure = r.failure(c, e, "it was false")
			}
		case e.kind == expectBy:
			v.Failure = r.failure(c, e, "it had not been true when the run ended")
		case last != ai.Never || first >= r.World.Now():
			v.Failure = r.failure(c, e, "the run ended before that time")
		}
		if v.Failure != nil {
			failures = append(failures, v.Failure)
		}
	}
	return failures, nil
}

// Failed yields the expectations that have failed so far, without judging the rest.
func (r *Run) Failed() iter.Seq[*Failure] {
	return func(yield func(*Failure) bool) {
		for _, v := range r.verdicts {
			if v.Failure != nil && !yield(v.Failure) {
				return
			}
		}
	}
}
