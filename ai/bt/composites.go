package bt

import (
	"cmp"
	"fmt"
	"math"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

func (n *node) compileSeries(s *ai.Scope, def *Node, goesOn ai.Status) (ai.Behavior, ai.Outcomes) {
	ser := &series{
		steps: make([]step, 0, len(def.Children)), goesOn: goesOn,
		current: ai.Scratch[int32](s, "current"), dynamic: def.Head.Abort&Self != 0,
	}
	n.series = ser
	outcomes := ai.Outcomes(0)
	reached := true
	for i, childDef := range def.Children {
		firstWatch := len(ser.watches)
		child, can := compile(s, childDef, n, i)
		ser.steps = append(ser.steps, step{child, firstWatch, len(ser.watches)})
		for i := range ser.watches[firstWatch:] {
			w := &ser.watches[firstWatch+i]
			w.plain = w.node == child && child.when != nil && child.cooldown == nil && (child.series == nil || child.series.leading == nil)
		}
		if can&ai.CanRun != 0 {
			s.Forget()
		}
		if child.check != nil && goesOn == ai.Success {
			s.Assume(child.part.When)
		}
		if child.check != nil {
			ser.checks = append(ser.checks, child)
			if goesOn == ai.Success && len(ser.checks) == i+1 {
				ser.leading = ser.checks
			}
		}
		if !reached {
			continue
		}
		outcomes |= can &^ ai.Can(goesOn)
		reached = can&ai.Can(goesOn) != 0
		if !reached {
			because := "never succeeds"
			if goesOn == ai.Failure {
				because = "never fails"
			}
			warnOfNext(s, def.Children, i, because)
		}
	}
	if goesOn == ai.Failure {
		ser.warnOfUnwatchedGates(s)
	}
	if reached {
		outcomes |= ai.Can(goesOn)
	}
	ser.dynamic = ser.dynamic && ser.checks != nil
	if ser.dynamic {
		outcomes |= ai.CanEnd
	}
	return ser, outcomes
}

func compileParallel(s *ai.Scope, defs []*Node, parent *node, decisive ai.Outcomes, otherwise ai.Status) (ai.Behavior, ai.Outcomes) {
	p := &parallel{decisive: decisive, otherwise: otherwise}
	some := ai.Outcomes(0)
	all := anything
	var firstStep *node // of a state's tasks, one that takes time and then succeeds
	for i, def := range defs {
		child, can := compile(s, def, parent, i)
		p.children = append(p.children, child)
		some |= can
		all = all & can
		isLeaf := def == nil || def.Children == nil && def.Brain == nil && def.Decorators == nil // a task sleeps by itself
		p.naps = append(p.naps, nil)
		if !child.listens && !isLeaf && len(defs) > 1 {
			p.naps[i] = new(ai.Scratch[ai.Tick](s, fmt.Sprint("nap ", i)))
		}
		if parent == nil && child.part != nil && can&ai.CanSucceed != 0 {
			warnOfSteps(s, firstStep, child)
			if firstStep == nil && can&ai.CanRun != 0 {
				firstStep = child
			}
		}
		if can&^decisive == 0 {
			warnOfNext(s, defs, i, "always ends the parallel at once")
		}
	}
	return p, some&(decisive|ai.CanRun) | all&ai.Can(otherwise)
}

func (n *node) compileChooser(s *ai.Scope, def *Node, utility bool) (ai.Behavior, ai.Outcomes) {
	ch := &chooser{utility: utility, current: ai.Scratch[int32](s, "current")}
	outcomes := ai.CanFail
	n.listen(utility)
	for i, childDef := range def.Children {
		child, can := compile(s, childDef, n, i)
		o := option{node: child, failed: ai.Scratch[bool](s, fmt.Sprint("failed ", i))}
		switch {
		case childDef == nil:
		case utility:
			o.rank = ai.Bind[float64](s, childDef.Head.Score, ai.Watch)
			if child.part != nil {
				child.part.Score = o.rank.Get
			}
		default:
			o.rank = Weight(s, childDef.Head.Weight)
		}
		ch.options = append(ch.options, o)
		outcomes |= can
	}
	return ch, outcomes
}

// Weight compiles a share of a random choice, which is 1 if it is not written.
func Weight(s *ai.Scope, weight source.Code) ai.Expr[float64] {
	weight.Value = cmp.Or(weight.Value, "1")
	return ai.BindWithin[float64](s, weight, ai.Decision, "a weight", 0, math.Inf(1))
}
