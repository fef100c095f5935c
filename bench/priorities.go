package main

import (
	gobt "github.com/joeycumines/go-behaviortree"

	"github.com/btarena/arena/ai"
)

const (
	branches = 8
	idle     = branches
	noBranch = -1
)

var idleWaits = [...]int32{30, 60, 90, 120}

type priorityPawn struct {
	random           ai.Random
	keys, due        [branches]int32
	nextDue, until   int32
	starts, finishes int32
	branch, wait     int8
}

// priorityWorld is workloads/priorities.yaml for the peers.
type priorityWorld struct {
	pawns []priorityPawn
	now   int32
	think func()
}

func priorities() workload {
	peer := func(name string, mind func(*priorityWorld) func()) contender {
		return contender{name, func(pawns int) simulation {
			w := &priorityWorld{pawns: make([]priorityPawn, pawns)}
			for i := range w.pawns {
				w.pawns[i] = priorityPawn{random: ai.NewRandom(1, "crowd").Branch(i), branch: noBranch}
			}
			w.think = mind(w)
			return w
		}}
	}
	return workload{"priorities", []contender{
		{"Arena", func(pawns int) simulation { return startWorkload("priorities", pawns) }},
		peer("hand-written", (*priorityWorld).byHand),
		peer("go-behaviortree", (*priorityWorld).closures),
		peer("behavior3go", (*priorityWorld).behavior3),
	}}
}

func (w *priorityWorld) tick() {
	w.think()
	w.now++
}

func (w *priorityWorld) count() (finishes int64) {
	for i := range w.pawns {
		finishes += int64(w.pawns[i].finishes)
	}
	return finishes
}

func (w *priorityWorld) sense(p *priorityPawn) {
	if w.now >= p.nextDue {
		w.roll(p)
	}
}

func (w *priorityWorld) roll(p *priorityPawn) {
	p.nextDue = int32(ai.Never)
	for k := range branches {
		if w.now >= p.due[k] {
			p.keys[k] = int32(p.random.Float() * 100)
			p.due[k] = w.now + int32(p.random.Spread(16*60, 15*60))
		}
		p.nextDue = min(p.nextDue, p.due[k])
	}
}

func (w *priorityWorld) work(p *priorityPawn, branch int8) gobt.Status {
	if p.branch != branch {
		p.branch = branch
		p.until = w.now + 60
		p.starts++
	} else if w.now >= p.until {
		p.branch = noBranch
		p.finishes++
		return gobt.Success
	}
	return gobt.Running
}

func (w *priorityWorld) rest(p *priorityPawn) gobt.Status {
	if p.branch != idle {
		p.branch = idle
		p.wait = 0
		p.until = w.now + idleWaits[0]
	} else if w.now >= p.until {
		p.wait++
		if int(p.wait) == len(idleWaits) {
			p.branch = noBranch
			return gobt.Success
		}
		p.until = w.now + idleWaits[p.wait]
	}
	return gobt.Running
}

func (w *priorityWorld) byHand() func() {
	return func() {
		for i := range w.pawns {
			p := &w.pawns[i]
			w.sense(p)
			var k int8
			for k < branches && p.keys[k] <= 87 {
				k++
			}
			if k == idle {
				w.rest(p)
			} else {
				w.work(p, k)
			}
		}
	}
}

func (w *priorityWorld) closures() func() {
	return closureCrowd(w.pawns, func(p *priorityPawn) gobt.Node {
		var options nodes
		for k := range int8(branches) {
			options = append(options, closure(gobt.Sequence,
				closure(func(nodes) (gobt.Status, error) { return status(p.keys[k] > 87), nil }),
				closure(func(nodes) (gobt.Status, error) { return w.work(p, k), nil })))
		}
		options = append(options, closure(func(nodes) (gobt.Status, error) { return w.rest(p), nil }))
		return closure(gobt.Sequence,
			closure(func(nodes) (gobt.Status, error) { w.sense(p); return gobt.Success, nil }),
			closure(gobt.Selector, options...))
	})
}

func (w *priorityWorld) behavior3() func() {
	t := &b3Tree{}
	var options []string
	for k := range int8(branches) {
		options = append(options, t.composite("Sequence",
			b3Do(t, func(p *priorityPawn) gobt.Status { return status(p.keys[k] > 87) }),
			b3Do(t, func(p *priorityPawn) gobt.Status { return w.work(p, k) })))
	}
	root := t.composite("Sequence",
		b3Do(t, func(p *priorityPawn) gobt.Status { w.sense(p); return gobt.Success }),
		t.composite("Priority", append(options, b3Do(t, w.rest))...))
	return b3Crowd(t, root, w.pawns)
}
