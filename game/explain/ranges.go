package explain

import (
	"regexp"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Ranges is the distances from a pawn at which its brain decides something.
type Ranges struct {
	// ToPlayer is the key that holds the distance to the player, if there is one.
	ToPlayer string

	limits []*expr.Node // numbers and parameters
}

var (
	fromSelf   = regexp.MustCompile(`(?i)^distance\(\s*(self\s*,\s*(.*?)|(.*?)\s*,\s*self)\s*\)$`)
	assignment = regexp.MustCompile(`([^\s,:]+): ((?i:distance)\([^()]*\))(,|$)`)
)

// FindRanges looks for conditions that compare a distance from self, or a key that
// is set to one, with a number or a parameter.
func FindRanges(program *ai.Program) (r Ranges) {
	var keys []string
	for _, part := range program.Parts() {
		for _, write := range assignment.FindAllStringSubmatch(part.Args, -1) {
			if other := fromSelf.FindStringSubmatch(write[2]); other != nil && part.Type == "set" {
				keys = append(keys, source.Name(write[1]))
				if source.Name(other[2]+other[3]) == "player" {
					r.ToPlayer = write[1]
				}
			}
		}
	}
	for _, part := range program.Parts() {
		if part.When == nil {
			continue
		}
		if root, err := expr.Parse(part.When.Code.Value); err == nil {
			root.Walk(func(n *expr.Node) { r.note(n, keys) })
		}
	}
	return r
}

func (r *Ranges) note(n *expr.Node, keys []string) {
	if n.Kind != expr.Binary || !strings.ContainsAny(n.Text, "<>") {
		return
	}
	for i, side := range n.Args {
		limit := n.Args[1-i]
		isDistance := slices.Contains(keys, source.Name(side.Source)) || fromSelf.MatchString(side.Source)
		if isDistance && (limit.Kind == expr.Int || limit.Kind == expr.Float || limit.Kind == expr.Param) {
			r.limits = append(r.limits, limit)
		}
	}
}

// Radii returns the first few distances under an agent's parameters, least first.
func (r Ranges) Radii(crowd *ai.Crowd, a ai.Actor) (radii []float64) {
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

// Values writes the values that a condition reads on one line, leaving out the
// parts that only combine others.
func Values(readings []ai.Reading) string {
	var parts []string
	for _, r := range readings {
		if root, err := expr.Parse(r.Text); err == nil && root.Kind != expr.Binary && root.Kind != expr.Unary && root.Kind != expr.Choice && !strings.EqualFold(root.Text, "is_set") {
			parts = append(parts, r.Text+" = "+r.Value.Brief())
		}
	}
	return strings.Join(parts, ", ")
}
