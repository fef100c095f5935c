package agent

import (
	"reflect"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// MaxNesting is how many expressions over lists can be inside each other.
const MaxNesting = 4

// List reads a list or an array.
type List struct {
	Item reflect.Type
	Read func(*Context) (first memory.Block, length int)
}

// Item returns where the item is that the expression at a depth has come to.
func (c *Context) Item(depth int) memory.Block { return c.items[depth%MaxNesting] }

// SetItem changes the [Context.Item].
func (c *Context) SetItem(depth int, at memory.Block) { c.items[depth%MaxNesting] = at }

// Room is a thread's working space for one place in a program. What is in it lasts until that place is next reached.
type Room struct {
	Points []gmath.Vec
	Actors []value.Actor

	open, best []ranked
}

// Room returns the one of a number, which no other place in the program has.
func (c *Context) Room(number int) *Room {
	for len(c.rooms) <= number {
		c.rooms = append(c.rooms, &Room{})
	}
	return c.rooms[number]
}
