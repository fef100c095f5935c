package agent

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// KeyHandle is the key of a name and a Go type, in whatever program an agent runs.
type KeyHandle[T any] struct {
	Codec[T]
	name  string
	index int // in each program's list of the keys that handles have found
}

var errNoHandle = errors.New("the Handle is empty; get one from KeyOf")

type handleName struct {
	name   string
	goType reflect.Type
}

var handles struct {
	sync.Mutex
	indexes map[handleName]int
}

// NewKeyHandle returns the handle for a name.
func NewKeyHandle[T any](name string, codec Codec[T]) *KeyHandle[T] {
	handles.Lock()
	defer handles.Unlock()
	if handles.indexes == nil {
		handles.indexes = map[handleName]int{}
	}
	key := handleName{source.Name(name), reflect.TypeFor[T]()}
	if _, known := handles.indexes[key]; !known {
		handles.indexes[key] = len(handles.indexes)
	}
	return &KeyHandle[T]{codec, name, handles.indexes[key]}
}

func (h *KeyHandle[T]) known(p *Program) *Entry {
	if found := p.found.Load(); found != nil && h.index < len(*found) {
		return (*found)[h.index]
	}
	return nil
}

// Find returns the key in a program.
func (h *KeyHandle[T]) Find(p *Program) (*Entry, error) {
	if e := h.known(p); e != nil {
		return e, nil
	}
	e := p.Key(h.name)
	switch {
	case e == nil:
		return nil, fmt.Errorf("the brain %s has no key %q%s", p.Handle.Name, h.name, source.Hint(h.name, p.KeyNames()))
	case e.Type.Kind == value.Choice && h.Type.Kind != value.Choice:
		return nil, fmt.Errorf("the key %s of the brain %s is an enum; use its Blackboard, or declare it as text", e.Name, p.Handle.Name)
	case h.Load == nil || !e.Type.Same(h.Type):
		return nil, fmt.Errorf("the key %s of the brain %s is of type %s, which the Go type %s cannot hold", e.Name, p.Handle.Name, e.Type, reflect.TypeFor[T]())
	}
	var found []*Entry
	if before := p.found.Load(); before != nil {
		found = slices.Clone(*before)
	}
	found = append(found, make([]*Entry, max(0, h.index+1-len(found)))...)
	found[h.index] = e
	p.found.Store(&found) // if another thread's is lost, it is found again
	return e, nil
}

// Get reads an agent's key between ticks.
func (h *KeyHandle[T]) Get(cr *Crowd, a value.Actor) (unset T) {
	if h == nil {
		cr.Blame(errNoHandle)
		return unset
	}
	switch at, ok := cr.addressAtHand(h.index, a); {
	case !ok:
		return h.getSlowly(cr, a)
	case h.IsWord || h.Encode == nil:
		return *memory.At[T](at, 0)
	case h.Check != nil && h.Check(at) != nil:
		return h.getSlowly(cr, a)
	default:
		return h.Load(at)
	}
}

func (h *KeyHandle[T]) getSlowly(cr *Crowd, a value.Actor) T {
	if !cr.Shows("Handle.Get", a) {
		return h.unset()
	}
	e, err := h.Find(cr.Program(a))
	if err != nil {
		cr.Blame(fmt.Errorf("Handle.Get: %w", err))
		return h.unset()
	}
	cr.rows[a].cohort.keepAtHand(h.index, e)
	at := e.Address(cr.Peek(a))
	if err := h.check(at); err != nil {
		cr.Blame(fmt.Errorf("Handle.Get: the key %s of %s: %w", e.Name, cr.Name(a), err))
		return h.unset()
	}
	return h.Load(at)
}

func (h *KeyHandle[T]) unset() (v T) {
	if h.Encode != nil {
		return h.Load(memory.BlockOf(new(value.Cell)))
	}
	v, _ = value.Zero(h.Type).Object.(T)
	return v
}

// Set writes an agent's key between ticks.
func (h *KeyHandle[T]) Set(cr *Crowd, a value.Actor, v T) error {
	switch {
	case h == nil:
		return errNoHandle
	case h.IsWord:
		if cr.setAtHand(h.index, a, memory.Word(v), 0) {
			return nil
		}
	case h.Encode != nil:
		if cell := h.Encode(v); cr.setAtHand(h.index, a, cell[0], cell[1]) {
			return nil
		}
	case cr.copyAtHand(h.index, a, memory.BlockOf(&v)):
		return nil
	}
	return h.setSlowly(cr, a, v)
}

func (h *KeyHandle[T]) setSlowly(cr *Crowd, a value.Actor, v T) error {
	if e, _ := cr.atHand(h.index, a); e != nil && e.Box != 0 && cr.tracer.sink == nil {
		if set(e.Shape, e.In(cr.groups[a].state(a)), v) {
			cr.table.WakeBy(a, cr.now.tick)
		}
		return nil
	}
	if err := cr.Allows("Handle.Set", a); err != nil {
		return err
	}
	e, err := h.Find(cr.Program(a))
	if err != nil {
		return err
	}
	if h.Encode != nil {
		if err := cr.checkCell(e.Type.Kind, h.Encode(v)); err != nil {
			return fmt.Errorf("key %s: %w", e.Name, err)
		}
	}
	cr.rows[a].cohort.keepAtHand(h.index, e)
	c := cr.beginWrite(a)
	h.Put(c, e, v)
	cr.endWrite(c)
	return nil
}

// Of returns the key of the agent that is thinking.
func (h *KeyHandle[T]) Of(c *Context) *Entry {
	if h == nil {
		c.Failf("%v", errNoHandle)
	}
	e, err := h.Find(c.cohort.program)
	if err != nil {
		c.Failf("%v", err)
	}
	return e
}
