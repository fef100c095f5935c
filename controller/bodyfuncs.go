package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions,
		ofPawn("height", "How far the pawn is above the ground.", 0,
			func(s *pawn.Stage, p *pawn.Pawn) float64 { return p.Height(s.Now) }),
		ofPawn("grounded", "Whether the pawn is on the ground.", false,
			func(s *pawn.Stage, p *pawn.Pawn) bool { return p.Grounded(s.Now) }))
	for _, f := range []*ai.Function{
		ofPawn("position", "Where the pawn is; it has .x and .y.", ai.Nowhere(),
			func(_ *pawn.Stage, p *pawn.Pawn) gmath.Vec { return p.Pos }),
		ofPawn("facing", "The direction that the pawn faces, of length 1.", ai.Nowhere(),
			func(_ *pawn.Stage, p *pawn.Pawn) gmath.Vec { return p.Facing }),
		ofPawn("jumps", "How many times the pawn has jumped.", 0,
			func(_ *pawn.Stage, p *pawn.Pawn) int64 { return int64(p.Jumps) }),
		ofPawn("color", "The pawn's colour.", 0,
			func(_ *pawn.Stage, p *pawn.Pawn) pawn.Color { return p.Color }),
		ofPawn("health", "The pawn's health.", 0,
			func(_ *pawn.Stage, p *pawn.Pawn) float64 { return p.Health }),
		ai.Func1("alive", "Whether the pawn has any health.", // most brains ask on every tick
			func(c *ai.Context, a ai.Actor) bool { return a != ai.None && Stage(c).Pawns[a].Alive() }),
	} {
		f.Steady, extensions = true, append(extensions, f)
	}
}

func ofPawn[R any](name, doc string, ifUnset R, read func(*pawn.Stage, *pawn.Pawn) R) *ai.Function {
	return ai.Func1(name, doc, func(c *ai.Context, a ai.Actor) R {
		if a == ai.None {
			return ifUnset
		}
		stage := Stage(c)
		return read(stage, &stage.Pawns[a])
	})
}
