package terrain

import (
	"math/bits"

	"github.com/quasilyte/gmath"
)

// corner is where a wall juts out: a point of the grid that has one wall among its four tiles. A shortest
// path bends nowhere else. It packs the point, and which way is away from the wall.
type corner uint32

func (c corner) x() int { return int(c & 0x1fff) }
func (c corner) y() int { return int(c >> 13 & 0x1fff) }

// outX and outY are 1 or -1.
func (c corner) outX() int { return int(c>>25&2) - 1 }
func (c corner) outY() int { return int(c>>26&2) - 1 }

func (c corner) out() gmath.Vec { return gmath.Vec{X: float64(c.outX()), Y: float64(c.outY())} }

// grazes reports whether a line in a direction touches the corner without entering its wall.
func (c corner) grazes(dx, dy int) bool { return dx*dy*c.outX()*c.outY() <= 0 }

func (m *Map) placeOf(c corner) gmath.Vec { return gmath.Vec{X: m.edge(c.x()), Y: m.edge(c.y())} }

// corners numbers a map's corners, in reading order.
type corners struct {
	list   []corner
	stride int
	marks  []uint64 // a bit for each point of the grid
	before []uint32 // by word of the marks, how many are set ahead of it
}

func findCorners(walls *bitmap) corners {
	expected := 0
	for _, word := range walls.words { // each end of a run of walls has at most two
		expected += 2 * bits.OnesCount64(word^word<<1)
	}
	c := corners{stride: walls.stride, marks: make([]uint64, walls.stride*(walls.rows+1))}
	c.before = make([]uint32, len(c.marks))
	c.list = make([]corner, 0, expected)
	for y := 1; y < walls.rows; y++ {
		above, below := walls.row(y-1), walls.row(y)
		carryAbove, carryBelow := uint64(1), uint64(1)
		for i := range above {
			northEast, southEast := above[i], below[i]
			northWest, southWest := northEast<<1|carryAbove, southEast<<1|carryBelow
			carryAbove = northEast >> 63
			carryBelow = southEast >> 63
			word := (northWest ^ northEast ^ southWest ^ southEast) &^ (northWest&northEast | southWest&southEast)
			c.marks[y*c.stride+i] = word
			c.before[y*c.stride+i] = uint32(len(c.list))
			for ; word != 0; word &= word - 1 {
				bit := bits.TrailingZeros64(word)
				west, north := (northWest|southWest)>>bit&1, (northWest|northEast)>>bit&1
				c.list = append(c.list, corner(i<<6+bit)|corner(y)<<13|corner(west)<<26|corner(north)<<27)
			}
		}
	}
	return c
}

// rank returns how many corners come before a point.
func (c *corners) rank(x, y int) int {
	i := y*c.stride + x>>6
	return int(c.before[i]) + bits.OnesCount64(c.marks[i]&(1<<(x&63)-1))
}

func (c *corners) id(of corner) int { return c.rank(of.x(), of.y()) }

func (c *corners) has(x, y int) bool { return c.marks[y*c.stride+x>>6]>>(x&63)&1 != 0 }

// between returns those on a line of the grid, from one column to another.
func (c *corners) between(from, to, y int) []corner {
	return c.list[c.rank(from, y) : c.rank(to, y)+btoi(c.has(to, y))]
}
