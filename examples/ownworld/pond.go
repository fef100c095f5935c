package main

import (
	"embed"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
)

//go:embed fish.yaml
var files embed.FS

// pond is the game's own world. A fish's index is its ai.Actor.
type pond struct {
	fish  []fish
	hook  gmath.Vec
	minds *ai.Crowd
}

type fish struct{ pos, heading gmath.Vec }

func self(c *ai.Context) *fish { return &ai.Host[*pond](c).fish[c.Self()] }

// swim is the game's own task.
type swim struct {
	To    ai.Expr[gmath.Vec] `key:",main,required"`
	Speed ai.Expr[float64]   `default:"100" min:"0"`
}

func (s *swim) Start(c *ai.Context, goal *gmath.Vec) ai.Status {
	*goal = s.To.Get(c)
	return ai.Running
}

func (s *swim) Update(c *ai.Context, goal *gmath.Vec) ai.Status {
	f := self(c)
	step := s.Speed.Get(c) / ai.TicksPerSecond
	if f.pos.DistanceTo(*goal) <= step {
		return ai.Success
	}
	f.heading = goal.Sub(f.pos).Normalized()
	f.pos = f.pos.Add(f.heading.Mulf(step))
	return ai.Running
}

func newPond(count int) (*pond, error) {
	registry := bt.NewRegistry().Add(
		ai.NewTask("swim", "Swims to a point.", &swim{}),
		ai.Func0("hook_distance", "How far away the hook is.", func(c *ai.Context) float64 {
			return self(c).pos.DistanceTo(ai.Host[*pond](c).hook)
		}),
		ai.Func0("hideout", "A point well away from the hook.", func(c *ai.Context) gmath.Vec {
			return self(c).pos.Add(self(c).pos.Sub(ai.Host[*pond](c).hook).Normalized().Mulf(200))
		}))
	brain, err := brainfile.LoadFS(files, "fish.yaml", registry)
	if err != nil {
		return nil, err
	}
	p := &pond{fish: make([]fish, count)}
	for i := range p.fish {
		p.fish[i].pos = gmath.Vec{X: width / 2, Y: height / 2}
	}
	p.minds = ai.NewCrowd(1, p)
	_, err = p.minds.Add(ai.Spawn{Name: "fish", Count: count, Program: brain})
	return p, err
}

func (p *pond) scared(i int) bool { return p.minds.State(ai.Actor(i)) == "Scared" }
