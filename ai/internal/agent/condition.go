package agent

import (
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// Test is what a condition is called through: as it is, and as a step that may also be traced. Picking one by
// an index costs less than a branch at each call would. The zero value is a test that is not written.
type Test [2]func(*Context) bool

// NewTest returns the test of a part's condition. Inlined, its closure would inline nothing.
//
//go:noinline
func NewTest(term Term, part *outline.Part) Test {
	step := &Step{Run: term.Bool, Comparison: term.Comparison}
	return Test{term.Bool, func(c *Context) bool {
		result := c.Ask(step)
		c.TracePart(TestRecord, part, value.SuccessIf(result))
		return result
	}}
}

// IsSet reports whether there is a test.
func (t *Test) IsSet() bool { return t[0] != nil }

// Holds makes the test.
func (t *Test) Holds(c *Context) bool { return t[c.mode&1](c) }

// Condition is a compiled test that can explain itself.
type Condition struct {
	Test
	Outline *outline.Condition
	Facts   *Facts
}

// Facts is what is learnt about an expression as it compiles.
type Facts struct {
	Root    *expr.Node
	Keys    []*Entry
	Readers []Reader
	Live    bool // it depends on more than parameters
	Rolls   int
	Events  bool // it holds because of an event
	Given   bool // it reads a parameter that a run or a link gives
	World   bool // it reads the time or calls a function of the world

	// Only an observer's expressions keep these, to find whom to blame.
	Terms  map[*expr.Node]Term
	Groups map[*expr.Node]OverMembers
}

// Reader is a part of an expression whose value helps to explain the whole.
type Reader struct {
	Text string
	Term Term
}

// Always reports whether the condition is absent or plainly true.
func (k *Condition) Always() bool { return k == nil || k.Outline.Always }

// Never reports whether the condition is plainly false.
func (k *Condition) Never() bool { return k != nil && k.Outline.Never }

// ReadsEvents reports whether the condition may need an event in order to hold.
func (k *Condition) ReadsEvents() bool { return k != nil && k.Facts.Events }

// Readings reads each part of the condition.
func (k *Condition) Readings(c *Context) (all outline.Readings) {
	for _, part := range k.Facts.Readers {
		if slices.ContainsFunc(all, func(r outline.Reading) bool { return r.Text == part.Text }) {
			continue
		}
		var fault error
		func() {
			defer c.Catch(&fault)
			all = append(all, outline.Reading{Text: part.Text, Value: value.Printed(part.Term.Eval(c))})
		}()
	}
	return all
}

// Peek returns the condition's result without rolling or faulting, if it can be known so. An absent one holds.
func (k *Condition) Peek(c *Context) (holds, known bool) {
	if k == nil {
		return true, true
	}
	return k.Outline.Result(k.Readings(c))
}

// IsFalse reports whether [Condition.Peek] finds it false.
func (k *Condition) IsFalse(c *Context) bool {
	holds, known := k.Peek(c)
	return known && !holds
}

// Changes counts the writes that have changed the keys a condition names.
type Changes []*Entry

// Count returns a number that differs after any change, even one that is undone.
func (keys Changes) Count(c *Context) uint32 {
	c.activity |= Moved
	var count uint32
	for _, key := range keys {
		count += key.changes(c)
	}
	return count
}
