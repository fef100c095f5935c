package compile

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// A slot's role tells it from the other slots of its part. It is in hashes and snapshots, so it must never change.

// State allocates a slot that is part of the hash, and matters only while its part runs.
func State[T any](s *Scope, role string) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.label(role, memory.WhileRunning), Hashed: true})
}

// Lasting is [State] for what a part remembers from one run to the next.
func Lasting[T any](s *Scope, role string) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.label(role, memory.Lasting), Hashed: true})
}

// Scratch is [State] for bookkeeping that the hash leaves out.
func Scratch[T any](s *Scope, role string) agent.Slot[T] {
	return Unhashed[T](s, role, memory.WhileRunning)
}

// Unhashed is [Scratch] with any life.
func Unhashed[T any](s *Scope, role string, life memory.Life) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.label(role, life)})
}

// About is [Unhashed] for one of several slots, each of which concerns another part. The name has a number for that part.
func About[T any](s *Scope, name, role string, other *outline.Part, life memory.Life) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.labelAbout(name, role, other, life)})
}

// Remembered is to [Lasting] what [About] is to [Unhashed].
func Remembered[T any](s *Scope, name, role string, other *outline.Part) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.labelAbout(name, role, other, memory.Lasting), Hashed: true})
}

func (s *Scope) labelAbout(name, role string, other *outline.Part, life memory.Life) memory.Label {
	label := s.label(name, life)
	label.Role = role
	if other != nil {
		label.About = other.ID
	}
	return label
}

// Timer allocates a timer, which is part of the hash unless it is derived.
func Timer(s *Scope, role string, life memory.Life) agent.Timer {
	hashed := life != memory.Derived
	return agent.Timer{
		Tick:  slotOf[value.Tick](s, memory.Slot{Label: s.label(role, life), Hashed: hashed}),
		Phase: slotOf[int32](s, memory.Slot{Label: s.label(role+" phase", life), Hashed: hashed, Recent: true}),
	}
}

// TaskState allocates the state of the task that is being compiled, which may hold pointers.
func TaskState[T any](s *Scope) agent.Var[T] {
	return varOf[T](s, memory.Slot{Label: s.label("task", memory.WhileRunning), Hashed: true})
}

// CallState is [TaskState] for a task or a decorator, of which a part may have several.
func CallState[T any](s *Scope, role string, life memory.Life) agent.Var[T] {
	return varOf[T](s, memory.Slot{Label: s.callLabel(role, life), Hashed: true})
}

// CallScratch is to [CallState] what [Scratch] is to [State].
func CallScratch[T any](s *Scope, role string) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.callLabel(role, memory.WhileRunning)})
}

// CallMemory allocates what a task remembers from one run to the next.
func CallMemory[T any](s *Scope, role string) agent.Slot[T] {
	return slotOf[T](s, memory.Slot{Label: s.callLabel(role, memory.Lasting), Hashed: true, Recent: true})
}

// CallPhase allocates the phase for a tick in a decorator's state; see [agent.Context.IsBefore].
func CallPhase(s *Scope) agent.Slot[int32] {
	return slotOf[int32](s, memory.Slot{Label: s.callLabel("phase", memory.WhileRunning), Hashed: true, Recent: true})
}

func (s *Scope) label(role string, life memory.Life) memory.Label {
	return memory.Label{Name: strconv.Itoa(int(s.part.ID)) + " " + role, Part: s.part.ID, Role: role, Life: life}
}

func (s *Scope) callLabel(role string, life memory.Life) memory.Label {
	d := s.draft()
	label := s.label(role+" "+strconv.Itoa(d.calls), life)
	label.Role = fmt.Sprint(d.caller, " ", d.callers[d.caller], " ", role)
	return label
}

// wholeBrain labels a slot that is no one part's.
func wholeBrain(name string, life memory.Life) memory.Label {
	return memory.Label{Name: name, Role: name, Life: life}
}

func slotOf[T any](s *Scope, slot memory.Slot) agent.Slot[T] {
	place := varOf[T](s, slot).Place
	if place.Box != 0 {
		s.Errorf(s.part.Pos, "the state %s may hold only numbers and booleans, in structs and arrays", reflect.TypeFor[T]())
	}
	return agent.SlotAt[T](place.Offset)
}

func varOf[T any](s *Scope, slot memory.Slot) agent.Var[T] {
	return agent.Var[T]{Place: s.reserve(reflect.TypeFor[T](), slot)}
}

func (s *Scope) reserve(t reflect.Type, slot memory.Slot) memory.Place {
	slot.Shape = memory.ShapeOf(t)
	slot.Owner = s.draft().caller
	s.program.Layout.Add(&slot)
	return slot.Place
}

// temporary allocates room for what one expression has computed.
func (s *Scope) temporary(t reflect.Type) memory.Place {
	s.temporaries++
	return s.reserve(t, memory.Slot{Label: wholeBrain(fmt.Sprint("temporary ", s.temporaries), memory.Temporary)})
}

// Wrap notes something that the start of the scope's part sets going; see [agent.Probe].
func (s *Scope) Wrap(what string) { s.Probe().Wrapping += what + ";" }
