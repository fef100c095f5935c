package main

import (
	"fmt"

	gobt "github.com/joeycumines/go-behaviortree"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

const (
	threshold   = 400
	flightTicks = 74
)

type helloPawn struct {
	pos                 gmath.Vec
	distance            float64
	due, landsAt, jumps int32
	color               pawn.Color
}

// helloWorld is workloads/hello.yaml for the peers.
type helloWorld struct {
	pawns         []helloPawn
	player        gmath.Vec
	corner        int
	now, interval int32
	think         func()
}

func hello(name string, interval float64) workload {
	set := fmt.Sprint("interval=", interval)
	peer := func(name string, mind func(*helloWorld) func()) contender {
		return contender{name, func(pawns int) simulation {
			stage := startWorkload("hello", pawns, set).World.Stage // for the same places
			w := &helloWorld{player: stage.Pawns[0].Pos, interval: int32(max(1, ai.Seconds(interval)))}
			for _, p := range stage.Pawns[1:] {
				w.pawns = append(w.pawns, helloPawn{pos: p.Pos})
			}
			w.think = mind(w)
			return w
		}}
	}
	return workload{name, []contender{
		{"Arena", func(pawns int) simulation { return startWorkload("hello", pawns, set) }},
		peer("hand-written", (*helloWorld).byHand),
		peer("go-behaviortree", (*helloWorld).closures),
		peer("behavior3go", (*helloWorld).behavior3),
	}}
}

var corners = [...]gmath.Vec{{X: 2000, Y: 3000}, {X: 1000, Y: 2000}, {X: 2000, Y: 1000}, {X: 3000, Y: 2000}}

func (w *helloWorld) tick() {
	w.think()
	w.now++
	if geom.Dist(w.player, corners[w.corner]) <= 5 {
		w.corner = (w.corner + 1) % len(corners)
		if w.corner == 0 {
			return // a root that has ended starts again on the next tick
		}
	}
	way := corners[w.corner].Sub(w.player)
	w.player = w.player.Add(geom.Scale(geom.Unit(way), min(10, geom.Len(way))))
}

func (w *helloWorld) count() (jumps int64) {
	for i := range w.pawns {
		jumps += int64(w.pawns[i].jumps)
	}
	return jumps
}

func (w *helloWorld) sense(p *helloPawn) {
	if w.now >= p.due {
		p.distance = geom.Dist(p.pos, w.player)
		p.due = w.now + w.interval
	}
}

func (w *helloWorld) jump(p *helloPawn) {
	if w.now >= p.landsAt {
		p.landsAt = w.now + flightTicks
		p.jumps++
	}
}

func (w *helloWorld) byHand() func() {
	return func() {
		for i := range w.pawns {
			p := &w.pawns[i]
			w.sense(p)
			if p.distance > threshold {
				p.color = pawn.Red
			} else {
				p.color = pawn.Blue
				w.jump(p)
			}
		}
	}
}

// closures senses as the root is opened, and has one leaf for each branch's actions.
func (w *helloWorld) closures() func() {
	return closureCrowd(w.pawns, func(p *helloPawn) gobt.Node {
		branches := nodes{
			closure(gobt.Sequence,
				closure(func(nodes) (gobt.Status, error) { return status(p.distance > threshold), nil }),
				closure(func(nodes) (gobt.Status, error) { p.color = pawn.Red; return gobt.Success, nil })),
			closure(gobt.Sequence,
				closure(func(nodes) (gobt.Status, error) { return status(p.distance <= threshold), nil }),
				closure(func(nodes) (gobt.Status, error) { p.color = pawn.Blue; w.jump(p); return gobt.Success, nil })),
		}
		return func() (gobt.Tick, nodes) { w.sense(p); return gobt.Selector, branches }
	})
}

func (w *helloWorld) behavior3() func() {
	t := &b3Tree{}
	root := t.composite("Sequence",
		b3Do(t, func(p *helloPawn) gobt.Status { w.sense(p); return gobt.Success }),
		t.composite("Priority",
			t.composite("Sequence",
				b3Do(t, func(p *helloPawn) gobt.Status { return status(p.distance > threshold) }),
				b3Do(t, func(p *helloPawn) gobt.Status { p.color = pawn.Red; return gobt.Success })),
			t.composite("Sequence",
				b3Do(t, func(p *helloPawn) gobt.Status { return status(p.distance <= threshold) }),
				b3Do(t, func(p *helloPawn) gobt.Status { p.color = pawn.Blue; return gobt.Success }),
				b3Do(t, func(p *helloPawn) gobt.Status { w.jump(p); return gobt.Success }))))
	return b3Crowd(t, root, w.pawns)
}
