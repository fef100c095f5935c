package compile

import (
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Registry holds the tasks, decorators and functions that brains can name.
// One registration feeds the loader, error hints, the schema and the reference.
// Start from bt.NewRegistry, which has all that needs no world.
type Registry struct {
	tasks, decorators catalog[NodeType]
	functions         catalog[Function]
	types             catalog[reflect.Type]
	forms             []*outline.Form
	formsByWord       catalog[outline.Form]
}

// Extension is a *[NodeType], a *[Function] or a [NamedType].
type Extension interface {
	register(r *Registry)
}

// NewRegistry returns a registry with the functions that all expressions have.
func NewRegistry() *Registry {
	functions := slices.Concat(mathFunctions(), pointFunctions(), eventFunctions(), listFunctions(), aggregateFunctions(), observerFunctions())
	return new(Registry).Add(functions...).Add(guardFree, ageOf)
}

// Add registers extensions, each in place of any of the same name and sort.
func (r *Registry) Add(extensions ...Extension) *Registry {
	for _, e := range extensions {
		e.register(r)
	}
	return r
}

// AddForm lists a type of node that an engine compiles itself.
func (r *Registry) AddForm(f *outline.Form) {
	r.forms = append(r.forms, f)
	r.formsByWord.put(f.Name, f)
}

// Forms lists the composites, check and run.
func (r *Registry) Forms() []*outline.Form { return r.forms }

// Form finds one however its name is spelt, or returns nil.
func (r *Registry) Form(name string) *outline.Form { return r.formsByWord.find(name) }

// Task finds a task however its name is spelt, or returns nil.
func (r *Registry) Task(name string) *NodeType { return r.tasks.find(name) }

// Decorator finds a decorator however its name is spelt, or returns nil.
func (r *Registry) Decorator(name string) *NodeType { return r.decorators.find(name) }

// Tasks lists the tasks by name.
func (r *Registry) Tasks() []*NodeType { return r.tasks.all() }

// Decorators lists the decorators by name.
func (r *Registry) Decorators() []*NodeType { return r.decorators.all() }

// Functions lists the functions by name.
func (r *Registry) Functions() []*Function { return r.functions.all() }

// nameOf returns the name that a Go type is registered under, or one made up.
func (r *Registry) nameOf(t reflect.Type) string {
	for _, known := range slices.Concat(r.Tasks(), r.Decorators()) {
		if known.Args == t {
			return known.Name
		}
	}
	return source.Snake(t.Name())
}

type catalog[T any] struct {
	items     map[string]*T
	spellings map[string]string
}

func (c *catalog[T]) put(name string, item *T) {
	if c.items == nil {
		c.items = map[string]*T{}
		c.spellings = map[string]string{}
	}
	c.items[source.Word(name)] = item
	c.spellings[source.Word(name)] = name
}

func (c *catalog[T]) find(name string) *T { return c.items[source.Word(name)] }

func (c *catalog[T]) names() iter.Seq[string] {
	return func(yield func(string) bool) { slices.Values(slices.Sorted(maps.Values(c.spellings)))(yield) }
}

func (c *catalog[T]) all() (items []*T) {
	for name := range c.names() {
		items = append(items, c.find(name))
	}
	return items
}
