package ai

import (
	"github.com/btarena/arena/ai/source"
)

// Assignment writes the value of an expression to a key.
type Assignment struct {
	key   *Entry
	value Term
}

// Assign compiles a write to one of the brain's keys.
func (s *Scope) Assign(key source.Text, value source.Code) Assignment {
	entry := s.writable(key)
	if entry == nil {
		s.checker(value, Argument).whole(Type{})
		return Assignment{}
	}
	return Assignment{entry, s.Term(value, entry.Type)}
}

func (s *Scope) writable(key source.Text) *Entry {
	entry := s.brain.keys[source.Name(key.Value)]
	if entry == nil {
		s.unknownName("key", key, source.Names(s.brain.order, entryName))
	} else {
		s.noteUse(entry)
		entry.IsWritten = true
	}
	s.compiler.noteWriter(key.Value, s.part)
	return entry
}

func entryName(e *Entry) string { return e.Name }

// Apply makes the write.
func (a *Assignment) Apply(c *Context) {
	switch a.value.Type.Kind {
	case Float:
		a.key.put(c, encodeFloat(a.value.Float(c)))
	case Bool:
		a.key.put(c, encodeBool(a.value.Bool(c)))
	case Pawn:
		a.key.put(c, uint64(a.value.Int(c)+1))
	case Vec:
		a.key.putCell(c, encodeVec(a.value.Vec(c)))
	default:
		a.key.put(c, uint64(a.value.Int(c)))
	}
}

// Writes, when embedded, makes an [Instant] that only writes keys. A service of that
// kind can run without the rest of its brain.
type Writes struct {
	Sleeper
	list []Assignment
}

// Add adds a write, to be made after the others.
func (w *Writes) Add(a Assignment) { w.list = append(w.list, a) }

// Run makes the writes.
func (w *Writes) Run(c *Context) Status {
	for i := range w.list {
		w.list[i].Apply(c)
	}
	return Success
}

func (w *Writes) writes() []Assignment { return w.list }

// Key is an argument that names a blackboard key of type T, for a task to read
// and write: bool, int64, float64, gmath.Vec or [Actor]. It is Unreal's
// Blackboard Key Selector.
type Key[T any] struct {
	Name source.Text

	entry *Entry
	value Expr[T]
	store func(T) cell
}

// KeyNamed is a Key argument for a task built in Go.
func KeyNamed[T any](name string) Key[T] {
	return Key[T]{Name: source.Text{Value: name, Pos: source.Caller()}}
}

// Decode reads the key's name.
func (k *Key[T]) Decode(d *source.Decoder, v *source.Value) { d.Into(&k.Name, v, "a key") }

// TypeName names the key's type as the reference does.
func (k *Key[T]) TypeName() string { return nativeOf[T]().want.String() + " key" }

func (k *Key[T]) String() string { return k.Name.Value }

// Get reads the key.
func (k *Key[T]) Get(c *Context) T { return k.value.Get(c) }

// Set writes the key.
func (k *Key[T]) Set(c *Context, v T) { k.entry.putCell(c, k.store(v)) }

func (k *Key[T]) bind(s *Scope, arg source.Key, use Use) {
	if k.Name.Value == "" {
		s.Errorf(s.part.Pos, "%s needs the name of a key", arg.Name)
		return
	}
	k.entry = s.writable(k.Name)
	if k.entry == nil {
		return
	}
	native := nativeOf[T]()
	k.store = native.store
	if k.store == nil || !native.want.Same(k.entry.Type) {
		s.Errorf(k.Name.Pos, "%s needs a key of type %s, and %s is %s", arg.Name, native.want, k.entry.Name, k.entry.Type)
		return
	}
	k.value = Bind[T](s, source.Code(k.Name), use)
}
