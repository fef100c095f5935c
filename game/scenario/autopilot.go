package scenario

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// autopilot presses keys for a search, as a person who can see the map would.
type autopilot struct {
	*Run
	stage   *pawn.Stage
	self    ai.Actor
	buttons []pawn.Key // beside the directions
	aims    bool
}

func newAutopilot(r *Run) *autopilot {
	p := &autopilot{Run: r, stage: r.World.Stage, self: r.World.Player}
	var names []string
	for _, program := range r.Programs() {
		names = append(names, program.Outline().Inputs...)
		p.aims = p.aims || program.Outline().Functions["aim"]
	}
	if slices.Contains(names, "") { // a key that is not named outright is most likely a parameter's
		for _, param := range r.Declared() {
			names = append(names, param.Value.String())
		}
	}
	if p.self != ai.None {
		names = append(names, pawn.KeySpace.String())
	}
	for _, name := range names {
		if key, isKey := pawn.KeyNamed(name); isKey && !slices.Contains(p.buttons, key) {
			p.buttons = append(p.buttons, key)
		}
	}
	return p
}

func keysOf(keys ...pawn.Key) (set uint64) {
	for _, key := range keys {
		set |= 1 << key
	}
	return set
}

// directions has the keys for each eighth of a turn, from +x towards +y.
var directions = [8]uint64{
	keysOf(pawn.KeyRight), keysOf(pawn.KeyRight, pawn.KeyDown), keysOf(pawn.KeyDown), keysOf(pawn.KeyDown, pawn.KeyLeft),
	keysOf(pawn.KeyLeft), keysOf(pawn.KeyLeft, pawn.KeyUp), keysOf(pawn.KeyUp), keysOf(pawn.KeyUp, pawn.KeyRight),
}

// Opening moves, since a player's brain plays by itself until a person does.
func (p *autopilot) Opening() (sim.Input, bool) {
	return sim.Input{Keys: directions[0]}, p.self != ai.None && len(p.Crowd().Program(p.self).Outline().Parts) > 1
}

func (*autopilot) Idle() sim.Input { return sim.Input{} }

func (*autopilot) Allows(sim.Input) bool { return true }

func (p *autopilot) Random(random *rand.Rand) (in sim.Input) {
	if way := random.IntN(len(directions) + 1); way < len(directions) && p.self != ai.None {
		in.Keys = directions[way]
	}
	for _, key := range p.buttons {
		if random.IntN(2+len(p.buttons)) == 0 {
			in.Keys |= keysOf(key)
		}
	}
	in.Aim = sim.Aim{At: p.anyPoint(random).Rounded(), IsSet: true}
	if !p.aims {
		in.Aim = sim.Aim{}
	}
	return in
}

func (p *autopilot) anyPoint(random *rand.Rand) gmath.Vec {
	return gmath.Vec{X: float64(random.Float64() * p.Map.Size.X), Y: float64(random.Float64() * p.Map.Size.Y)}
}

func (p *autopilot) Tactic(random *rand.Rand) func() sim.Input {
	const arrows = 1<<pawn.KeyUp | 1<<pawn.KeyDown | 1<<pawn.KeyLeft | 1<<pawn.KeyRight
	fixed := p.Random(random)
	walk := func() uint64 { return fixed.Keys & arrows }
	if p.self != ai.None {
		walk = p.walking(random, walk)
	}
	buttons := fixed.Keys &^ arrows * uint64(min(1, random.IntN(3)))
	tapOneIn := 1 + random.IntN(2)*(1+random.IntN(4))
	tracks := p.aims && p.self != ai.None && random.IntN(4) > 0
	return func() sim.Input {
		in := sim.Input{Keys: walk(), Aim: fixed.Aim}
		if random.IntN(tapOneIn) == 0 {
			in.Keys |= buttons
		}
		if !tracks {
			return in
		}
		if foe := p.stage.NearestEnemy(p.self); foe != ai.None {
			in.Aim.At = p.stage.Pawns[foe].Pos.Rounded()
		}
		return in
	}
}

// walking chooses to stand, to go to a pawn, to go to a place near or far, or to go one way.
func (p *autopilot) walking(random *rand.Rand, oneWay func() uint64) func() uint64 {
	at := p.stage.Pawns[p.self].Pos
	switch roll := random.IntN(20); {
	case roll < 3:
		return func() uint64 { return 0 }
	case roll < 8:
		other := p.somePawn(random)
		return p.walkTo(func() gmath.Vec { return p.stage.Pawns[min(int(other), len(p.stage.Pawns)-1)].Pos })
	case roll < 11:
		at = p.anyPoint(random)
	case roll < 15:
		at = at.Add(geom.Scale(geom.Heading(float64(random.IntN(360))), float64(1+random.IntN(10))*p.cell()))
	default:
		return oneWay
	}
	return p.walkTo(func() gmath.Vec { return at })
}

// somePawn returns the nearest of a few that are alive, if it comes on any.
func (p *autopilot) somePawn(random *rand.Rand) ai.Actor {
	best, least := p.self, math.Inf(1)
	for range 1 + random.IntN(4) {
		a := ai.Actor(random.IntN(len(p.stage.Pawns)))
		if distance := geom.Dist(p.stage.Pawns[a].Pos, p.stage.Pawns[p.self].Pos); a != p.self && p.stage.Pawns[a].Alive() && distance < least {
			best = a
			least = distance
		}
	}
	return best
}

// walkTo keeps a direction for as long as it is good enough, so that a play has few changes.
func (p *autopilot) walkTo(target func() gmath.Vec) func() uint64 {
	const goodEnough = 0.85
	way := 0
	return func() uint64 {
		at, traits, ground := p.stage.Pawns[p.self].Pos, p.stage.Traits(p.self), p.stage.Ground(p.self)
		goal, isNear := ground.Approach(at, target(), traits.Radius, 3*p.cell())
		route := terrain.Route{Waypoint: target()}
		if isNear && geom.Dist(at, goal) < traits.Speed/15 {
			return 0
		} else if isNear && !ground.Plan(&route, at, goal, traits.Radius) {
			route.Waypoint = goal
		}
		heading := geom.Unit(route.Waypoint.Sub(at))
		fit := func(way int) float64 { return geom.Dot(heading, geom.Heading(float64(45*way))) }
		if fit(way) >= goodEnough {
			return directions[way]
		}
		for other := range directions {
			if fit(other) > fit(way) {
				way = other
			}
		}
		return directions[way]
	}
}

func (p *autopilot) Simplifications() (all []func(sim.Input) sim.Input) {
	for _, key := range append(slices.Clone(p.buttons), pawn.KeyUp, pawn.KeyDown, pawn.KeyLeft, pawn.KeyRight) {
		all = append(all, func(in sim.Input) sim.Input {
			in.Keys &^= keysOf(key)
			return in
		})
	}
	return append(all, func(in sim.Input) sim.Input { return sim.Input{Keys: in.Keys} })
}

func (p *autopilot) Checks() (*checks.Ledger, *checks.Moment, error) {
	return &p.ledger, p.moment(), nil
}

func (p *autopilot) HasEnded() bool  { return p.Over() }
func (p *autopilot) Actor() ai.Actor { return p.self }

// cell is a tile, or on open ground about two bodies, but never so small that the map has very many.
func (p *autopilot) cell() float64 {
	const mostAcross = 128
	side := max(4*p.stage.Traits(p.self).Radius, 1)
	if p.Map.Columns > 0 {
		side = p.Map.Cell
	}
	return max(side, min(max(p.Map.Size.X, p.Map.Size.Y)/mostAcross, 8*side))
}

func (p *autopilot) Look(v *explore.View) {
	const mostPawns = 32
	if p.self != ai.None {
		v.At = p.stage.Pawns[p.self].Pos
		v.Cell = p.cell()
		v.Harm = 1 - lifeOf(p.stage, p.self)
	}
	for door := range p.fixtures.Doors {
		v.Numbers = append(v.Numbers, float64(p.stage.Door(door))-float64(p.fixtures.Doors[door].State))
	}
	for a := range ai.Actor(min(p.Pawns(), mostPawns)) {
		v.Numbers = append(v.Numbers, math.Ceil(4*(1-lifeOf(p.stage, a)))+math.Floor(1-lifeOf(p.stage, a)))
	}
	for brood := range pawn.Brood(len(p.files.templates)) {
		v.Numbers = append(v.Numbers, float64(len(*p.stage.Members(brood))))
	}
}

// lifeOf is the share of its health that a pawn has.
func lifeOf(stage *pawn.Stage, a ai.Actor) float64 {
	if full := stage.Traits(a).Health; full > 0 {
		return min(1, stage.Pawns[a].Health/full)
	}
	return 1
}

func (p *autopilot) Stuck(a ai.Actor) ai.Duration {
	stuck := p.stage.Stuck(a)
	if stuck < ai.TicksPerSecond/2 || p.stage.Pawns[a].Pace()*float64(stuck) < 2*p.stage.Traits(a).Radius {
		return 0
	}
	return p.stage.Unexcused(a, p.isInTheWay(a))
}

// isInTheWay reports whether the player is close by a pawn, or by any of a knot of solid pawns that it is in.
func (p *autopilot) isInTheWay(a ai.Actor) bool {
	const mostLooked = 256
	if p.self == ai.None || !p.stage.Traits(p.self).Solid || !p.stage.Traits(a).Solid {
		return false
	}
	knot := []ai.Actor{a}
	for i := 0; i < min(len(knot), mostLooked); i++ {
		radius := p.stage.Traits(knot[i]).Radius
		if p.stage.Gap(knot[i], p.self) < 3*radius && p.stage.Map.Clear(p.stage.Pawns[knot[i]].Pos, p.stage.Pawns[p.self].Pos, 0) {
			return true
		}
		for _, other := range p.stage.AppendNear(nil, p.stage.Pawns[knot[i]].Pos, 5*radius) {
			if p.stage.Traits(other).Solid && other != p.self && !slices.Contains(knot, other) {
				knot = append(knot, other)
			}
		}
	}
	return false
}

func (p *autopilot) IsSeen() bool {
	for a := range p.Crowd().Actors() {
		if p.stage.Pawns[a].Alive() && p.stage.AreEnemies(a, p.self) && p.stage.CanSee(a, p.stage.Pawns[p.self].Pos) {
			return true
		}
	}
	return false
}
