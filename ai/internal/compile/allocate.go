package compile

import (
	"reflect"
	"strconv"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
)

// State allocates a slot that is part of the hash. The role tells it from the
// other slots of the scope's part, and is part of the hash and of snapshots, so it must never change.
func State[T any](s *Scope, role string) agent.Slot[T] { return allocate[T](s, s.tag(role), true) }

// Scratch allocates a slot for bookkeeping that the hash leaves out.
func Scratch[T any](s *Scope, role string) agent.Slot[T] { return allocate[T](s, s.tag(role), false) }

func allocate[T any](s *Scope, name string, hashed bool) agent.Slot[T] {
	return agent.SlotAt[T](s.reserve(reflect.TypeFor[T](), name, hashed))
}

func (s *Scope) reserve(t reflect.Type, name string, hashed bool) uintptr {
	if t.Size() == 0 {
		return 0
	}
	offset, err := s.program.Layout.Add(memory.Slot{Name: name, Owner: s.draft().caller, Hashed: hashed}, t)
	if err != nil {
		s.Errorf(s.part.Pos, "the per-agent state %s %v", t, err)
	}
	return offset
}

// CallState is [State] for the task or the decorator that is being compiled, of which a part may have several.
func CallState[T any](s *Scope, role string) agent.Slot[T] { return State[T](s, s.callRole(role)) }

// CallScratch is to [CallState] what [Scratch] is to [State].
func CallScratch[T any](s *Scope, role string) agent.Slot[T] { return Scratch[T](s, s.callRole(role)) }

func (s *Scope) callRole(role string) string { return role + " " + strconv.Itoa(s.draft().calls) }

func (s *Scope) tag(role string) string { return strconv.Itoa(int(s.part.ID)) + " " + role }
