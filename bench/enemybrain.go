package main

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
)

// minds is the host of a horde's crowd.
type minds struct {
	*horde
	bodies []*enemy // by actor
}

func body(c *ai.Context) (*minds, *enemy) {
	m := ai.Host[*minds](c)
	return m, m.bodies[c.Self()]
}

type speed struct {
	Speed ai.Expr[float64] `key:",main,required"`
}

type (
	flee     speed
	chase    speed
	approach speed
	patrol   speed
	attack   struct {
		Ticks ai.Expr[int64] `key:",main,required"`
	}
	none = struct{}
)

func (t *flee) Start(c *ai.Context, s *none) ai.Status     { return t.Update(c, s) }
func (t *chase) Start(c *ai.Context, s *none) ai.Status    { return t.Update(c, s) }
func (t *approach) Start(c *ai.Context, s *none) ai.Status { return t.Update(c, s) }
func (t *patrol) Start(c *ai.Context, s *none) ai.Status   { return t.Update(c, s) }
func (t *attack) Start(c *ai.Context, s *int64) ai.Status  { return t.Update(c, s) }

func (t *flee) Update(c *ai.Context, _ *none) ai.Status {
	m, e := body(c)
	m.close(e, -t.Speed.Get(c))
	return ai.Running
}

func (t *chase) Update(c *ai.Context, _ *none) ai.Status {
	m, e := body(c)
	m.close(e, t.Speed.Get(c))
	return ai.Running
}

func (t *approach) Update(c *ai.Context, _ *none) ai.Status {
	m, e := body(c)
	m.close(e, t.Speed.Get(c))
	return ai.Running
}

func (t *patrol) Update(c *ai.Context, _ *none) ai.Status {
	m, e := body(c)
	m.patrol(e, t.Speed.Get(c))
	return ai.Running
}

func (t *attack) Update(c *ai.Context, windup *int64) ai.Status {
	m, _ := body(c)
	if m.attack(windup, t.Ticks.Get(c)) {
		return ai.Success
	}
	return ai.Running
}

func (h *horde) crowd() (*minds, *ai.Crowd, *ai.Program) {
	registry := bt.NewRegistry().Add(
		ai.NewTask("flee", "", &flee{}),
		ai.NewTask("chase", "", &chase{}),
		ai.NewTask("approach", "", &approach{}),
		ai.NewTask("patrol", "", &patrol{}),
		ai.NewTask("attack", "", &attack{}),
		ai.Func0("health", "", func(c *ai.Context) float64 {
			_, e := body(c)
			return e.health
		}),
		ai.Func0("player_distance", "", func(c *ai.Context) float64 {
			m, e := body(c)
			return m.distance(e)
		}))
	m := &minds{horde: h}
	crowd := ai.NewCrowd(1, m)
	h.think = func() { check(crowd.Tick()) }
	return m, crowd, must(brainfile.LoadFS(workloads, "workloads/enemy.yaml", registry))
}

func (h *horde) oneByOne() {
	m, crowd, brain := h.crowd()
	actors := make([]ai.Actor, len(h.enemies))
	add := func(slot int) {
		a := must(crowd.Add(ai.Spawn{Name: "enemy", Program: brain}))
		if int(a) == len(m.bodies) {
			m.bodies = append(m.bodies, nil)
		}
		m.bodies[a] = &h.enemies[slot]
		actors[slot] = a
	}
	for slot := range h.enemies {
		add(slot)
	}
	h.reborn = func(slot int) {
		check(crowd.Remove(actors[slot]))
		add(slot)
	}
}

// inAGroup has a fixed cast, and starts an agent again in place of a death and a birth.
func (h *horde) inAGroup() {
	m, crowd, brain := h.crowd()
	must(crowd.Add(ai.Spawn{Name: "enemy", Count: len(h.enemies), Program: brain}))
	for slot := range h.enemies {
		m.bodies = append(m.bodies, &h.enemies[slot])
	}
	h.reborn = func(slot int) { check(crowd.Restart(ai.Actor(slot))) }
}
