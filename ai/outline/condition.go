package outline

import (
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Condition is a test as it is written.
type Condition struct {
	Code source.Code
	Root *expr.Node
	// Always and Never are set if it is plainly true, or plainly false.
	Always, Never bool
	// Varies is set if it can go either way during a run.
	Varies bool
}

// Reading is the value of one part of an expression.
type Reading struct {
	Text string
	// Value is an ai.Value.
	Value value.Value
}

// Readings is the value of each part of a condition, inner parts first, but for those that roll or fault.
type Readings []Reading

// Of returns the value of a part, if it was read.
func (all Readings) Of(n *expr.Node) (v value.Value, read bool) {
	for _, r := range all {
		if r.Text == n.Source {
			return r.Value, true
		}
	}
	return v, false
}

// Truth returns the result of a test, if the readings show it.
func (all Readings) Truth(n *expr.Node) (holds, known bool) {
	v, read := all.Of(n)
	if read || n.Kind != expr.Binary || n.Text != "and" && n.Text != "or" {
		return v.Bool(), read
	}
	for _, side := range n.Args { // the other side may roll, and so have no reading
		if holds, known := all.Truth(side); known && holds == (n.Text == "or") {
			return holds, true
		}
	}
	return false, false
}

// Result returns the condition's result, if the readings show it.
func (k *Condition) Result(readings Readings) (holds, known bool) {
	if k.Always || k.Never {
		return k.Always, true
	}
	return readings.Truth(k.Root)
}
