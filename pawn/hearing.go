package pawn

import (
	"math"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

// noises is those of one tick.
type noises struct {
	made    []action
	tree    nearby.Tree
	classes []loudness
}

// loudness is the noises within a factor of two. Each class is searched only as far as
// it carries, or one bell would make everyone consider every footstep.
type loudness struct {
	exponent int
	loudest  float64
}

// hear has each pawn find the nearest noise that it can hear, so that many noises
// cost little more than one.
func (s *Stage) hear(minds *ai.Crowd) {
	n := &s.noises
	n.tree.Points, n.classes = n.tree.Points[:0], n.classes[:0]
	for i, noise := range n.made {
		_, exponent := math.Frexp(max(noise.Amount, 1e-6))
		class := slices.IndexFunc(n.classes, func(c loudness) bool { return c.exponent == exponent })
		if class < 0 {
			class = len(n.classes)
			n.classes = append(n.classes, loudness{exponent: exponent})
		}
		n.classes[class].loudest = max(n.classes[class].loudest, noise.Amount)
		n.tree.Points = append(n.tree.Points, nearby.Point{Pos: noise.Place, ID: int32(i), Team: int32(class)})
	}
	n.tree.Update()
	for a := range ai.Actor(len(s.Pawns)) {
		if noise := s.nearestNoise(a); noise != nil {
			s.Details[a].Heard = noise.Place
			host.CrowdOf(minds).Send(NoiseEvent, noise.Actor, a, nil)
		}
	}
	n.made = n.made[:0]
}

func (s *Stage) nearestNoise(a ai.Actor) (nearest *action) {
	p := &s.Pawns[a]
	made := s.noises.made
	hearing := s.Traits(a).Hearing
	if !p.Alive() || hearing == 0 {
		return nil
	}
	audible := func(i int32) bool {
		return made[i].Actor != a && geom.Dist(p.Pos, made[i].Place) <= hearing*made[i].Amount
	}
	first, least := int32(0), math.Inf(1)
	for class, c := range s.noises.classes {
		i := s.noises.tree.Nearest(&nearby.Query{From: p.Pos, Radius: float64(hearing*c.loudest) + 1, Team: int32(class), Accept: audible})
		if i < 0 {
			continue
		}
		if d := geom.DistSquared(p.Pos, made[i].Place); d < least || d == least && i < first {
			nearest = &made[i]
			first = i
			least = d
		}
	}
	return nearest
}
