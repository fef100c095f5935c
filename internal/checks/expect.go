package checks

import (
	"fmt"
	"iter"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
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
	expectAfter
)

// expectation is looked at after each tick from first to last.
type expectation struct {
	kind        expectKind
	first, last ai.Tick
	test        *host.Condition
	text        string
	pos         source.Pos
	isInvariant bool
	written     ExpectDecl

	// The test is due so long after each time that the trigger becomes true.
	trigger *host.Condition
	within  ai.Tick
}

// Verdict is what is known of an expectation so far. Snapshots store it, so its fields keep their names.
type Verdict struct {
	Settled bool
	Failure *sim.Failure

	// Of an after: whether its trigger held on the latest tick, and on any.
	Triggered, EverTriggered bool
	// IsWaiting is set while its test has not held since the tick Since.
	IsWaiting bool
	Since     ai.Tick
}

func (b *builder) compileExpectation(d ExpectDecl, isInvariant bool) {
	forms := []code{d.At, d.By, d.Always, d.Never, d.Finally, d.After}
	which := onlyOne(forms...)
	e := expectation{kind: expectKind(which), pos: d.Pos, last: ai.Never, isInvariant: isInvariant, written: d}
	timed := which == int(expectAt) || which == int(expectBy)
	follows := which == int(expectAfter)
	spans := which == int(expectAlways) || which == int(expectNever)
	isWhole := which >= 0 && (timed || follows) == d.That.IsSet() && (spans || !d.From.IsSet() && !d.Until.IsSet()) && (follows || !d.Within.IsSet())
	switch {
	case isInvariant && (!isWhole || !spans && !follows):
		b.Errorf(d.Pos, "an invariant is always or never, with from and until if wanted; or after with that, and within if wanted")
		return
	case !isWhole:
		b.Errorf(d.Pos, "an expectation is at or by with that; always or never, with from and until if wanted; after with that, and within if wanted; or finally")
		return
	}
	word := [...]string{"at", "by", "always", "never", "finally", "after"}[which]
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
	case follows:
		e.trigger = b.Condition(test, host.Watch)
		e.within = b.tick(d.Within, 0)
		e.text += " " + test.Value
		if d.Within.IsSet() {
			e.text += ", within " + d.Within.Value
		}
		test = d.That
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
	e.test = b.Condition(test, host.Watch)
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

func (l *Ledger) judge(c *host.Context, at *Moment) {
	now := c.Now()
	for i := range l.set.expects {
		e, v := &l.set.expects[i], &l.Verdicts[i]
		if v.Settled {
			continue
		}
		first, last := e.span(at.Duration)
		if now < first {
			continue
		}
		if e.kind == expectAfter {
			l.judgeAfter(c, at, e, v)
			continue
		}
		switch holds := e.test.Holds(c); {
		case e.kind == expectNever && holds:
			v.Failure = l.failure(c, at, e, "it was true")
		case e.kind == expectBy && !holds && now == last:
			v.Failure = l.failure(c, at, e, "it was never true")
		case (e.kind == expectAt || e.kind == expectAlways) && !holds:
			v.Failure = l.failure(c, at, e, "it was false")
		case e.kind == expectBy && holds:
			v.Settled = true
		}
		v.Settled = v.Settled || v.Failure != nil || now == last
	}
}

// judgeAfter keeps only the earliest time that is waiting, as the test holding would answer all.
func (l *Ledger) judgeAfter(c *host.Context, at *Moment, e *expectation, v *Verdict) {
	triggered := e.trigger.Holds(c)
	if triggered && !v.Triggered && !v.IsWaiting {
		v.IsWaiting = true
		v.EverTriggered = true
		v.Since = c.Now()
	}
	v.Triggered = triggered
	v.IsWaiting = v.IsWaiting && !e.test.Holds(c)
	if v.IsWaiting && c.Now()-v.Since >= e.within {
		reason := fmt.Sprintf("%s became true at %s, and this did not follow", e.trigger.Outline.Code.Value, ai.Duration(v.Since))
		v.Failure = l.failure(c, at, e, reason)
		v.Settled = true
	}
}

func (l *Ledger) failure(c *host.Context, at *Moment, e *expectation, reason string) *sim.Failure {
	f := &sim.Failure{Pos: e.pos, Expectation: e.text, Reason: reason, Seed: at.Seed, Tick: c.Now(), IsInvariant: e.isInvariant}
	culprits := e.test.Culprits(c)
	f.Pawns = l.concerned(c, e.test, culprits)
	f.Values = e.test.Readings(c)
	if n := len(f.Values); n > 1 && f.Values[n-1].Text == e.test.Outline.Code.Value {
		f.Values = f.Values[:n-1] // the reason has said it
	}
	for _, culprit := range culprits {
		f.Values = append(f.Values, outline.Reading{Text: "for " + l.crowd.Label(culprit.Actor) + ", " + culprit.Text, Value: culprit.Value})
	}
	return f
}

// Failures judges the expectations as if the run ended here.
func (l *Ledger) Failures(at *Moment) (failures []*sim.Failure, err error) {
	c := l.Look(at)
	defer c.Catch(&err)
	for i := range l.set.expects {
		e := &l.set.expects[i]
		v := l.Verdicts[i]
		first, last := e.span(at.Duration)
		switch {
		case v.Settled || e.isInvariant:
		case e.kind == expectAfter && !v.EverTriggered:
			never := *e
			never.test = e.trigger
			v.Failure = l.failure(c, at, &never, e.trigger.Outline.Code.Value+" never became true, so this has shown nothing")
		case e.kind == expectFinally:
			if !e.test.Holds(c) {
				v.Failure = l.failure(c, at, e, "it was false")
			}
		case e.kind == expectBy:
			v.Failure = l.failure(c, at, e, "it had not been true when the run ended")
		case last != ai.Never || first >= at.Now:
			v.Failure = l.failure(c, at, e, "the run ended before that time")
		}
		if v.Failure != nil {
			failures = append(failures, v.Failure)
		}
	}
	return failures, nil
}

// Failed yields the expectations that have failed so far, without judging the rest.
func (l *Ledger) Failed() iter.Seq[*sim.Failure] {
	return func(yield func(*sim.Failure) bool) {
		for _, v := range l.Verdicts {
			if v.Failure != nil && !yield(v.Failure) {
				return
			}
		}
	}
}

// concerned lists the agents with brains that a failed expression is about: the members of
// groups that are to blame, and then those that it names.
func (l *Ledger) concerned(c *host.Context, test *host.Condition, culprits []host.Culprit) (agents []ai.Actor) {
	add := func(a ai.Actor) {
		if !slices.Contains(agents, a) && len(l.crowd.Program(a).Parts) > 1 {
			agents = append(agents, a)
		}
	}
	for _, culprit := range culprits {
		add(culprit.Actor)
	}
	test.Outline.Root.Walk(func(n *expr.Node) {
		if role := l.set.cast[source.Name(n.Text)]; n.Kind == expr.Name && role != nil && !role.Group && c.Nth(role, 1) == ai.None {
			add(c.Nth(role, 0))
		}
		if n.Kind != expr.Index {
			return
		}
		if role := l.set.cast[source.Name(n.Args[0].Source)]; role != nil {
			add(c.Nth(role, int(n.Args[1].Int)))
		}
	})
	return agents
}
