package agent

import (
	"math"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Clue is how one of the plain tests in a condition stands, for a search that wants some result.
type Clue struct {
	// Place tells it from the condition's others.
	Place int
	IsMet bool
	// Gap is the left side less the right, or NaN if it compares no numbers. IsWhole is set if both are ints.
	Gap     float64
	IsWhole bool
}

// AppendClues appends those of an observer's condition. Of a group, it asks all the members if all must
// agree, and otherwise the one that comes nearest.
func (k *Condition) AppendClues(clues []Clue, c *Context, wanted bool) []Clue {
	search := clueSearch{blame{Facts: k.Facts, c: c}, clues}
	if k.Facts.Root != nil {
		search.follow(k.Facts.Root, wanted, 0)
	}
	return search.clues
}

type clueSearch struct {
	blame
	clues []Clue
}

// follow takes the number of the member that it is asking, counting from 1, or 0 outside any group.
func (s *clueSearch) follow(n *expr.Node, wanted bool, member int) {
	const placesEach = 1 << 16
	use, isGroup := s.Groups[n]
	switch {
	case n.Kind == expr.Unary:
		s.follow(n.Args[0], !wanted, member)
	case n.Kind == expr.Binary && (n.Text == "and" || n.Text == "or"):
		s.follow(n.Args[0], wanted, member)
		s.follow(n.Args[1], wanted, member)
	case isGroup && member == 0:
		s.followMembers(n, use, wanted)
	default:
		clue := Clue{Place: member*placesEach + n.Column, IsMet: s.number(s.Terms[n]) == float64(value.EncodeBool(wanted)), Gap: math.NaN()}
		if n.Kind == expr.Binary && s.Terms[n.Args[0]].Type.IsNumber() {
			left, right := s.Terms[n.Args[0]], s.Terms[n.Args[1]]
			clue.Gap = s.number(left) - s.number(right)
			clue.IsWhole = left.Type.Kind == value.Int || right.Type.Kind == value.Int && !right.Const
		}
		s.clues = append(s.clues, clue)
	}
}

func (s *clueSearch) followMembers(n *expr.Node, use OverMembers, wanted bool) {
	const mostAsked = 32
	var fault error
	defer s.c.Catch(&fault)
	needsAll := (n.Text == "all") == wanted
	start := len(s.clues)
	first, count := use.Members.Read(s.c)
	for i := range min(count, mostAsked) {
		s.c.SetItem(0, memory.BlockOf(memory.At[value.Actor](first, uintptr(i)*use.Members.Item.Size())))
		if needsAll {
			s.follow(n.Args[1], wanted, 1+i)
			continue
		}
		end := len(s.clues)
		s.follow(n.Args[1], wanted, 1)
		if end > start && Nearness(s.clues[end:]) > Nearness(s.clues[start:end]) {
			copy(s.clues[start:end], s.clues[end:])
		}
		if end > start {
			s.clues = s.clues[:end]
		}
	}
}

// Nearness is how many clues are met, with a little more for each that is nearly so.
func Nearness(clues []Clue) (sum float64) {
	for _, clue := range clues {
		if clue.IsMet {
			sum++
		} else if !math.IsNaN(clue.Gap) {
			sum += 0.5 / (1 + math.Abs(clue.Gap))
		}
	}
	return sum
}

// AppendGaps appends the left side less the right of each comparison of numbers in an agent's conditions. After one that faults, they are NaN.
func (cr *Crowd) AppendGaps(gaps []float64, a value.Actor) (all []float64) {
	var fault error
	c := cr.Peek(a)
	all = gaps
	for range c.cohort.program.Gaps {
		all = append(all, math.NaN())
	}
	defer c.Catch(&fault)
	for i, gap := range c.cohort.program.Gaps {
		all[len(gaps)+i] = gap(c)
	}
	return all
}
