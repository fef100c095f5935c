package agent

import (
	"math"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// Culprit is the member of a group that has done most to give a condition its result.
type Culprit struct {
	Actor value.Actor
	// Reading is what count, any, all or sum found of it.
	outline.Reading
}

// OverMembers is a use of count, any, all or sum over agents.
type OverMembers struct {
	Members List
	Each    Term
}

// Culprits returns one for each use of a group that has a part in an observer's condition being as it is.
func (k *Condition) Culprits(c *Context) []Culprit {
	b := blame{Facts: k.Facts, c: c}
	if root := k.Facts.Root; root != nil {
		b.follow(root, b.sign(root))
	}
	return b.culprits
}

type blame struct {
	*Facts
	c        *Context
	culprits []Culprit
}

// number is NaN for what is not a number or a test, or faults.
func (b *blame) number(term Term) (x float64) {
	var fault error
	x = math.NaN()
	defer b.c.Catch(&fault)
	if number := term.Number(); number.Float != nil {
		x = number.Float(b.c)
	}
	return x
}

// sign is 1 for a test that holds and -1 for one that does not.
func (b *blame) sign(n *expr.Node) float64 { return 2*b.number(b.Terms[n]) - 1 }

// follow goes down from a part that is too high or true (1), or too low or false (-1).
func (b *blame) follow(n *expr.Node, excess float64) {
	if use, isGroup := b.Groups[n]; isGroup {
		b.pick(use, n.Args[1].Source, excess)
		return
	}
	switch {
	case n.Kind == expr.Unary:
		b.follow(n.Args[0], -excess)
	case n.Kind == expr.Binary:
		b.followBoth(n, excess)
	case n.Kind == expr.Choice && b.sign(n.Args[0]) > 0:
		b.follow(n.Args[0], 1)
		b.follow(n.Args[1], excess)
	case n.Kind == expr.Choice:
		b.follow(n.Args[0], -1)
		b.follow(n.Args[2], excess)
	default:
		for _, arg := range n.Args {
			b.follow(arg, excess)
		}
	}
}

func (b *blame) followBoth(n *expr.Node, excess float64) {
	left, right := n.Args[0], n.Args[1]
	switch n.Text {
	case "and", "or":
		for _, side := range n.Args {
			if b.sign(side) == excess {
				b.follow(side, excess)
			}
		}
		return
	case "+", "*":
		b.follow(left, excess)
		b.follow(right, excess)
		return
	case "<", "<=":
		excess = -excess
	case "==", "!=":
		excess = math.Copysign(1, b.number(b.Terms[left])-b.number(b.Terms[right]))
	}
	b.follow(left, excess)
	b.follow(right, -excess)
}

// pick takes the first of the members that are farthest in the wrong direction.
func (b *blame) pick(use OverMembers, text string, excess float64) {
	var fault error
	defer b.c.Catch(&fault)
	var worst *value.Actor
	most := math.Inf(-1)
	first, count := use.Members.Read(b.c)
	for i := range uintptr(count) {
		member := memory.At[value.Actor](first, i*use.Members.Item.Size())
		b.c.SetItem(0, memory.BlockOf(member))
		if x := b.number(use.Each) * excess; x > most {
			worst = member
			most = x
		}
	}
	if worst != nil {
		b.c.SetItem(0, memory.BlockOf(worst))
		b.culprits = append(b.culprits, Culprit{*worst, outline.Reading{Text: text, Value: use.Each.Eval(b.c)}})
	}
}
