package scenario

import (
	"fmt"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn"
)

// apply makes one of the timeline's entries happen.
func (r *Run) apply(e *entry) error {
	if e.params != nil {
		if err := r.resettle(r.settings.with(e.params)); err != nil {
			return err
		}
	}
	if e.swing != nil {
		r.World.Stage.SetDoor(e.swing.door, e.swing.to)
	}
	if e.spawn != nil {
		if err := r.actOnPawns(e); err != nil {
			return err
		}
	}
	if !r.person.Present {
		e.giveInput(&r.World.Stage.Input)
	}
	if e.order == nil {
		return nil
	}
	return r.place(e)
}

func (e *entry) giveInput(input *pawn.Input) {
	if e.press != nil {
		input.Press(*e.press)
	}
	if e.stick != nil {
		input.Stick = *e.stick
	}
	if e.aim != nil {
		input.Aim = pawn.Aim{At: *e.aim, IsSet: ai.IsSet(*e.aim)}
	}
	if e.release != nil {
		input.Release(*e.release)
	}
}

func (r *Run) fault(e *entry, cause string) *ai.RunError {
	return &ai.RunError{Pos: e.decl.Pos, Tick: r.World.Now(), Cause: cause}
}

func (r *Run) actOnPawns(e *entry) error {
	role := e.spawn.role
	switch {
	case role.Brood == nil && e.member < 0:
		return r.actOn(e, role.First, role.First+ai.Actor(role.Count))
	case role.Brood == nil:
		return r.actOn(e, role.First+ai.Actor(e.member), role.First+ai.Actor(e.member)+1)
	}
	brood := pawn.Brood(slices.Index(r.files.templates, e.spawn.decl))
	members := *r.World.Stage.Members(brood)
	if e.member >= 0 {
		members = []ai.Actor{r.World.Stage.Numbered(brood, e.member)}
	}
	for _, a := range members {
		if a == ai.None {
			return r.fault(e, "there is no "+e.decl.Pawn.Value+" now; it has despawned, or is yet to appear")
		}
		if err := r.actOn(e, a, a+1); err != nil {
			return err
		}
	}
	return nil
}

// actOn takes pawns of one spawn.
func (r *Run) actOn(e *entry, first, end ai.Actor) error {
	w := r.World
	if first == end {
		return nil
	}
	if err := r.write(r.spawnIndex(first), first, end, e.writes); err != nil {
		return err
	}
	for a := first; a < end; a++ {
		if e.event != nil {
			if err := w.Crowd.Send(*e.event, ai.None, a); err != nil {
				return err
			}
		}
		if e.teleport != nil {
			if err := w.Stage.Teleport(a, *e.teleport); err != nil {
				fault := r.fault(e, err.Error())
				fault.Pawn = w.Crowd.Name(a)
				return fault
			}
		}
		if e.health != nil {
			w.Stage.SetHealth(a, *e.health, w.Crowd)
		}
	}
	return nil
}

// place asks for the pawns that an entry spawns.
func (r *Run) place(e *entry) (err error) {
	stage := r.World.Stage
	observer, err := host.CrowdOf(r.World.Crowd).Observe(r.forWorld, r.settings.wide())
	if err != nil {
		return err
	}
	c := observer.At(stage.Now, ai.None)
	defer c.Catch(&err)
	order := e.order.Order
	target := e.order.at.Get(c)
	order.At = target.Point
	if target.Actor != ai.None {
		order.At = stage.Pawns[target.Actor].Pos
	}
	if !stage.Map.Inside(order.At, 0) {
		return r.fault(e, fmt.Sprintf("%s cannot be spawned at %s, which is not on the map", order.Template, ai.ValueOf(order.At)))
	}
	stage.Order(order)
	return nil
}

// write gives values to the keys of some of a spawn's pawns.
func (r *Run) write(spawn int, first, end ai.Actor, writes []write) (err error) {
	if writes == nil || first == end {
		return nil
	}
	crowd := r.World.Crowd
	observer, err := host.CrowdOf(crowd).Observe(r.perPawn, r.pawnParams[spawn], r.settings.wide())
	if err != nil {
		return err
	}
	defer observer.At(crowd.Now(), first).Catch(&err)
	for a := first; a < end; a++ {
		for _, w := range writes {
			if err := crowd.Blackboard(a).Set(w.key, w.value.Eval(observer.At(crowd.Now(), a))); err != nil {
				return &ai.RunError{Pos: w.pos, Pawn: crowd.Name(a), Tick: crowd.Now(), Cause: err.Error()}
			}
		}
	}
	return nil
}
