package window

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
)

// decisionRanges is the distances from a pawn at which its brain decides something.
type decisionRanges struct {
	// ToPlayer is the key that holds the distance to the player, if there is one.
	ToPlayer string

	limits []*expr.Node // numbers and parameters
}

// distanceFromSelf returns the other argument, if an expression is a distance from or to self.
func distanceFromSelf(n *expr.Node) (other *expr.Node, ok bool) {
	if n == nil || n.Kind != expr.Call || source.Word(n.Text) != "distance" || len(n.Args) != 2 {
		return nil, false
	}
	for i, arg := range n.Args {
		if source.Name(arg.Source) == "self" {
			return n.Args[1-i], true
		}
	}
	return nil, false
}

// findRanges looks for conditions that compare a distance from self, or a key that
// is set to one, with a number or a parameter.
func findRanges(program *ai.Program) (r decisionRanges) {
	var keys []string
	for _, part := range program.Outline().Parts {
		for _, write := range part.Writes {
			other, ok := distanceFromSelf(write.Value)
			if !ok {
				continue
			}
			keys = append(keys, source.Name(write.Key))
			if source.Name(other.Source) == game.PlayerName {
				r.ToPlayer = write.Key
			}
		}
	}
	for _, part := range program.Outline().Parts {
		if part.When != nil {
			part.When.Root.Walk(func(n *expr.Node) { r.note(n, keys) })
		}
	}
	return r
}

func (r *decisionRanges) note(n *expr.Node, keys []string) {
	if n.Kind != expr.Binary || !strings.ContainsAny(n.Text, "<>") {
		return
	}
	for i, side := range n.Args {
		limit := n.Args[1-i]
		_, isDistance := distanceFromSelf(side)
		isDistance = isDistance || slices.Contains(keys, source.Name(side.Source))
		if isDistance && (limit.Kind == expr.Int || limit.Kind == expr.Float || limit.Kind == expr.Param) {
			r.limits = append(r.limits, limit)
		}
	}
}

// Radii returns the first few distances under an agent's parameters, least first.
func (r decisionRanges) Radii(crowd *ai.Crowd, a ai.Actor) (radii []float64) {
	const most = 4
	for _, limit := range r.limits {
		radius := limit.Float
		if limit.Kind == expr.Param {
			value, _ := crowd.Param(a, limit.Text) // one that only a run sets has no ring
			radius = value.Float
		}
		if radius > 0 && !slices.Contains(radii, radius) && len(radii) < most {
			radii = append(radii, radius)
		}
	}
	slices.Sort(radii)
	return radii
}
