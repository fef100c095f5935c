package pawn

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

// Shot is one in flight. It is part of the snapshot format, so its fields keep their names.
type Shot struct {
	From, Heading gmath.Vec
	// It goes Stride on each tick, and has Flown so far. It Ends at its Range or at a wall.
	Stride, Flown, Range, End float64
	Damage                    float64
	Owner                     ai.Actor // None once that has despawned
	Team                      int32
}

// Pos returns where the shot is.
func (s *Shot) Pos() gmath.Vec { return s.From.Add(geom.Scale(s.Heading, s.Flown)) }

// Fire asks for a shot from where a pawn stands, which goes a step on each tick from this one on.
func (s *Stage) Fire(a ai.Actor, step gmath.Vec, damage, reach float64) {
	s.do(action{Kind: Fired, Actor: a, Place: s.Pawns[a].Pos, Way: step, Amount: max(damage, 0), Reach: reach})
}

func (s *Stage) launch(d *action) {
	shot := Shot{
		From: d.Place, Heading: geom.Unit(d.Way), Stride: geom.Len(d.Way), Range: min(d.Reach, s.Map.Size.X+s.Map.Size.Y),
		Damage: d.Amount, Owner: d.Actor, Team: s.Traits(d.Actor).team,
	}
	if s.isVacant(d.Actor) {
		shot.Owner = ai.None
	}
	shot.aim(s.Map.Sight())
	s.Shots = append(s.Shots, shot)
}

// aim finds the wall ahead once, so that flying need not look for one.
func (s *Shot) aim(sight *Map) {
	at := s.Pos()
	s.End = s.Flown
	if sight.Fits(at, 0) {
		s.End += geom.Dist(at, sight.Reach(at, at.Add(geom.Scale(s.Heading, s.Range-s.Flown)), 0))
	}
}

func (s *Stage) aimShots() {
	for i := range s.Shots {
		s.Shots[i].aim(s.Map.Sight())
	}
}

// fly moves the shots, and adds their hits to the volley.
func (s *Stage) fly() {
	s.targets.All = s.targets.All[:0]
	for a := range ai.Actor(len(s.Pawns)) {
		if p := &s.Pawns[a]; p.Alive() {
			s.targets.All = append(s.targets.All, nearby.Disc{Pos: p.Pos, Radius: s.kinds[p.kind].Radius, ID: int32(a), Team: s.kinds[p.kind].team})
		}
	}
	s.targets.Update()
	kept := 0
	for i := range s.Shots {
		shot := &s.Shots[i]
		line := nearby.Line{From: shot.Pos(), Heading: shot.Heading, Length: shot.Stride}
		if left := shot.End - shot.Flown; left < line.Length {
			line.Length = left
		}
		victim, _ := s.targets.First(&line, func(team int32) bool { return s.areAtWar(shot.Team, team) })
		shot.Flown += shot.Stride
		switch {
		case victim >= 0:
			s.volley = append(s.volley, action{Actor: shot.Owner, Other: ai.Actor(victim), Amount: shot.Damage})
		case shot.Flown >= shot.End:
		case kept < i:
			s.Shots[kept] = *shot
			kept++
		default:
			kept++
		}
	}
	s.Shots = s.Shots[:kept]
}

func (s *Shot) hash() uint64 {
	return hashPoint(3, s.From) + hashPoint(4, s.Heading) + digest.Mix(digest.Bits(s.Flown), digest.Bits(s.Stride), digest.Bits(s.Range)) +
		digest.Mix(digest.Bits(s.Damage), uint64(s.Owner), uint64(s.Team))
}

// TimeToHit returns the seconds until an enemy's shot or blast would hit a pawn if it stood at a place, or infinity.
func (s *Stage) TimeToHit(a ai.Actor, at gmath.Vec) float64 {
	traits := s.Traits(a)
	ticks := math.Inf(1)
	for i := range s.Shots {
		shot := &s.Shots[i]
		line := nearby.Line{From: shot.Pos(), Heading: shot.Heading}
		if entry := line.Entry(at, traits.Radius); entry <= shot.End-shot.Flown && s.areAtWar(traits.team, shot.Team) {
			ticks = min(ticks, entry/shot.Stride)
		}
	}
	for _, m := range s.Marks {
		if s.areAtWar(traits.team, m.Team) && s.isInBlast(at, m.At, m.Radius) {
			ticks = min(ticks, float64(m.Until-s.Now))
		}
	}
	return ticks / ai.TicksPerSecond
}
