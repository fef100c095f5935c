package inspect

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/outline"
)

// tense is whether a condition is told of as it is, as it was, or as it turned.
type tense uint8

const (
	present tense = iota
	past
	turning
)

// phraser puts a condition into words, with its values.
type phraser struct {
	outline.Readings
	tense tense
}

// phrase says what makes a condition hold, or not.
func phrase(k *outline.Condition, readings outline.Readings, holds bool, t tense) string {
	return phraser{readings, t}.say(k.Root, holds)
}

func (p phraser) is() string { return [...]string{"is", "was", "became"}[p.tense] }

func (p phraser) say(n *expr.Node, holds bool) string {
	switch {
	case n.Kind == expr.Unary && n.Text == "not":
		return p.say(n.Args[0], !holds)
	case n.Kind == expr.Binary && (n.Text == "and" || n.Text == "or"):
		return p.sayBoth(n, holds)
	case n.Kind == expr.Binary:
		return p.sayComparison(n, holds)
	case n.Kind == expr.Call && strings.EqualFold(n.Text, "event") && holds:
		return "the event " + n.Args[0].Text + " came"
	case n.Kind == expr.Call && strings.EqualFold(n.Text, "event"):
		return "the event " + n.Args[0].Text + [...]string{" has not come on this tick", " had not come", " had passed"}[p.tense]
	case n.Kind == expr.Call && strings.EqualFold(n.Text, "is_set") && holds:
		return p.operand(n.Args[0]) + " " + p.is() + " set"
	case n.Kind == expr.Call && strings.EqualFold(n.Text, "is_set"):
		return n.Args[0].Source + " " + p.is() + " unset"
	}
	return fmt.Sprint(n.Source, " ", p.is(), " ", holds)
}

// sayBoth gives only the sides that have the result of the whole.
func (p phraser) sayBoth(n *expr.Node, holds bool) string {
	var sides []*expr.Node
	for _, side := range n.Args {
		if result, known := p.Truth(side); known && result == holds || (n.Text == "and") == holds {
			sides = append(sides, side)
		}
	}
	switch len(sides) {
	case 0:
		return fmt.Sprint(n.Source, " ", p.is(), " ", holds)
	case 1:
		return p.say(sides[0], holds)
	}
	p.tense = min(p.tense, past) // which of them turned is not known
	return p.say(sides[0], holds) + " and " + p.say(sides[1], holds)
}

var (
	opposites = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
	relations = map[string][2]string{ // as it stands, and as it turns
		"<": {"below %s", "fell below %s"}, "<=": {"%s or less", "fell to %s or less"},
		">": {"above %s", "rose above %s"}, ">=": {"%s or more", "rose to %s or more"},
		"==": {"%s", "became %s"}, "!=": {"not %s", "was no longer %s"},
	}
)

func (p phraser) sayComparison(n *expr.Node, holds bool) string {
	op := n.Text
	if !holds {
		op = opposites[op]
	}
	left, right := p.operand(n.Args[0]), p.operand(n.Args[1])
	if op == "==" {
		left = n.Args[0].Source
	}
	if p.tense == turning {
		return left + " " + fmt.Sprintf(relations[op][1], right)
	}
	return left + " " + p.is() + " " + fmt.Sprintf(relations[op][0], right)
}

func (p phraser) operand(n *expr.Node) string {
	if value, read := p.Of(n); read {
		return n.Source + " (" + value.Brief() + ")"
	}
	return n.Source
}

func moment(t ai.Tick) string { return ai.Duration(t).String() }

// Called returns what a colleague would call a part.
func Called(p *outline.Part) string {
	const longest = 48
	label := []rune(p.Label())
	switch {
	case p.Kind == outline.StatePart || p.Kind == outline.MachinePart:
		return p.Title()
	case p.Name != "":
		return p.Name
	case len(label) > longest:
		return `"` + string(label[:longest]) + `…"`
	case len(nodesUnder(p)) > 0 && !p.RunsBrain():
		return fmt.Sprintf("the %s on line %d", p.Type, p.Pos.Line)
	}
	return `"` + string(label) + `"`
}

func nodesUnder(p *outline.Part) []*outline.Part { return p.Under(outline.NodePart) }

// Values writes the values that a condition reads on one line, leaving out the
// parts that only combine others.
func Values(readings outline.Readings) string {
	var parts []string
	for _, r := range readings {
		if root, err := expr.Parse(r.Text); err == nil && root.Kind != expr.Binary && root.Kind != expr.Unary && root.Kind != expr.Choice && !strings.EqualFold(root.Text, "is_set") {
			parts = append(parts, r.Text+" = "+r.Value.Brief())
		}
	}
	return strings.Join(parts, ", ")
}
