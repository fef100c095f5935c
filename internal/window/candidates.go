package window

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/window/paint"
)

// drawCandidates draws those of the selected pawn's latest query: a cross for each that is out, a hoop for each that
// another has claimed, and a disc for the rest, the greener the higher it scored.
func (a *arena) drawCandidates(c paint.Canvas, cam *camera) {
	const mostScores = 12
	i := slices.IndexFunc(a.queries, func(r *ai.Record) bool { return len(r.Choice.Candidates) > 0 })
	if i < 0 {
		return
	}
	choice := a.queries[i].Choice
	var left []*outline.Candidate
	for i := range choice.Candidates {
		candidate := &choice.Candidates[i]
		switch at, isPlaced := a.placeOf(candidate.Value); {
		case !isPlaced:
		case candidate.Failed != "":
			c.Stamp(paint.Cross, cam.toScreen(at), 5, paint.Fade(paint.Bad, 0.8))
		case candidate.Holder != "":
			c.Stamp(paint.Hoop, cam.toScreen(at), 9, paint.Busy)
		default:
			left = append(left, candidate)
		}
	}
	slices.SortStableFunc(left, func(x, y *outline.Candidate) int { return cmp.Compare(y.Score, x.Score) })
	for rank, candidate := range left {
		place, _ := a.placeOf(candidate.Value)
		at := cam.toScreen(place)
		ink := paint.Mix(paint.Good, paint.Faint, float64(rank)/float64(len(left)))
		c.Stamp(paint.Disc, at, 6, ink)
		if choice.Winner >= 0 && candidate == &choice.Candidates[choice.Winner] {
			c.Ring(at, 12, 2.5, paint.Good)
		}
		if rank < mostScores && choice.IsScored {
			a.tags = slices.Insert(a.tags, rank, tag{brief(candidate.Score, 100), ink, at, 8, true})
		}
	}
}

// brief writes a number with no decimals from some size up.
func brief(x, wholeFrom float64) string {
	if math.Abs(x) >= wholeFrom {
		x = math.Round(x)
	}
	return ai.ValueOf(x).Brief()
}

// placeOf returns where a point or a pawn is.
func (a *arena) placeOf(v ai.Value) (place gmath.Vec, ok bool) {
	w := a.run.World
	if v.Kind == ai.Pawn && w.Crowd.Has(v.Actor()) && w.Crowd.Name(v.Actor()) == v.Word {
		return w.Stage.Pawns[v.Actor()].Pos, true
	}
	return v.Vec, v.Kind == ai.Vec && !v.IsUnset()
}
