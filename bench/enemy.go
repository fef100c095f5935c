package main

import (
	gobt "github.com/joeycumines/go-behaviortree"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

// horde is a game of its own, in which 50 of every 1,000 enemies are killed and born each second.
// All the contenders share it, and differ only in how an enemy decides.
type horde struct {
	enemies []enemy
	player  gmath.Vec
	corner  int
	now     int
	born    int
	blows   int64

	think  func()
	reborn func(slot int)
}

type enemy struct {
	pos, heading gmath.Vec
	health       float64
	windup       int64 // for the peers, which have no state for a task
}

const (
	frame      = 1.0 / 60
	windupTime = 20
)

func newHorde(count int) *horde {
	h := &horde{enemies: make([]enemy, count), player: corners[3], reborn: func(int) {}}
	for slot := range h.enemies {
		h.bear(slot)
	}
	return h
}

func (h *horde) bear(slot int) {
	rolls := ai.NewRandom(1, "enemy").Branch(h.born)
	offset := gmath.Vec{X: rolls.Float() - 0.5, Y: rolls.Float() - 0.5}
	h.enemies[slot] = enemy{pos: h.player.Add(geom.Scale(offset, 1600)), heading: geom.Unit(offset.Neg()), health: 100}
	h.born++
}

func (h *horde) tick() {
	h.think()
	h.now++
	way := corners[h.corner].Sub(h.player)
	h.player = h.player.Add(geom.Scale(geom.Unit(way), 0.1))
	if geom.Len(way) < 5 {
		h.corner = (h.corner + 1) % len(corners)
	}
	count := len(h.enemies)
	h.enemies[h.now*7%count].health -= 45
	for h.born < count+h.now*count/1200 {
		slot := h.born % count
		h.bear(slot)
		h.reborn(slot)
	}
}

func (h *horde) count() int64 { return h.blows }

func (h *horde) distance(e *enemy) float64 { return geom.Dist(e.pos, h.player) }

func (h *horde) close(e *enemy, speed float64) {
	e.heading = geom.Unit(h.player.Sub(e.pos))
	e.pos = e.pos.Add(geom.Scale(e.heading, speed*frame))
}

func (h *horde) patrol(e *enemy, speed float64) {
	e.pos = e.pos.Add(geom.Scale(gmath.Vec{X: e.heading.X - e.heading.Y, Y: e.heading.Y + e.heading.X}, speed*frame))
}

// attack reports whether the blow has landed.
func (h *horde) attack(windup *int64, time int64) bool {
	*windup++
	if *windup < time {
		return false
	}
	*windup = 0
	h.blows++
	return true
}

func enemies() workload {
	of := func(name string, mind func(*horde)) contender {
		return contender{name, func(count int) simulation {
			h := newHorde(count)
			mind(h)
			return h
		}}
	}
	return workload{"enemy", []contender{
		of("Arena", (*horde).oneByOne),
		of("Arena, in a group", (*horde).inAGroup),
		of("hand-written", (*horde).byHand),
		of("go-behaviortree", (*horde).closures),
	}}
}

func (h *horde) byHand() {
	h.think = func() {
		for i := range h.enemies {
			e := &h.enemies[i]
			windup := e.windup
			e.windup = 0
			switch distance := h.distance(e); {
			case e.health < 20:
				h.close(e, -150)
			case distance < 40:
				e.windup = windup
				h.attack(&e.windup, windupTime)
			case distance < 300:
				h.close(e, 120)
			case distance > 700:
				h.close(e, 90)
			default:
				h.patrol(e, 60)
			}
		}
	}
}

// closures keeps each slot's tree for the next enemy, so a birth costs it nothing.
func (h *horde) closures() {
	h.think = closureCrowd(h.enemies, func(e *enemy) gobt.Node {
		branch := func(when gobt.Tick, do gobt.Tick) gobt.Node {
			return closure(gobt.Sequence, closure(when), closure(do))
		}
		closing := func(speed float64) gobt.Tick {
			return func(nodes) (gobt.Status, error) { e.windup = 0; h.close(e, speed); return gobt.Running, nil }
		}
		return closure(gobt.Selector,
			branch(func(nodes) (gobt.Status, error) { return status(e.health < 20), nil }, closing(-150)),
			branch(func(nodes) (gobt.Status, error) { return status(h.distance(e) < 40), nil },
				func(nodes) (gobt.Status, error) { h.attack(&e.windup, windupTime); return gobt.Running, nil }),
			branch(func(nodes) (gobt.Status, error) { return status(h.distance(e) < 300), nil }, closing(120)),
			branch(func(nodes) (gobt.Status, error) { return status(h.distance(e) > 700), nil }, closing(90)),
			closure(func(nodes) (gobt.Status, error) { e.windup = 0; h.patrol(e, 60); return gobt.Running, nil }))
	})
}
