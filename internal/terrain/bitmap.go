package terrain

import (
	"math/bits"
	"slices"
)

// bitmap has a bit for each tile. All beyond its edge count as set, so each row ends in at least one that is.
type bitmap struct {
	columns, rows int
	stride        int // words in a row
	words         []uint64
}

func newBitmap(columns, rows int) bitmap {
	b := bitmap{columns: columns, rows: rows, stride: columns/64 + 1}
	b.words = make([]uint64, b.stride*rows)
	for y := range rows {
		b.row(y)[b.stride-1] = ^uint64(0) << (columns % 64)
	}
	return b
}

func (b bitmap) clone() bitmap {
	b.words = slices.Clone(b.words)
	return b
}

func (b *bitmap) has(x, y int) bool {
	return uint(x) >= uint(b.columns) || uint(y) >= uint(b.rows) || b.words[y*b.stride+x>>6]>>(x&63)&1 != 0
}

func (b *bitmap) set(x, y int, on bool) {
	word := &b.words[y*b.stride+x>>6]
	*word &^= 1 << (x & 63)
	if on {
		*word |= 1 << (x & 63)
	}
}

func (b *bitmap) row(y int) bitRow { return b.words[y*b.stride:][:b.stride] }

// bitRow is one row of a bitmap.
type bitRow []uint64

// nextSet returns the first column from x on that is set.
func (r bitRow) nextSet(x int) int {
	i := x >> 6
	word := r[i] >> (x & 63) << (x & 63)
	for word == 0 {
		i++
		word = r[i]
	}
	return i<<6 + bits.TrailingZeros64(word)
}

// nextClear returns the first column from x on that is clear, or one beyond the row.
func (r bitRow) nextClear(x int) int {
	i := x >> 6
	word := ^r[i] >> (x & 63) << (x & 63)
	for word == 0 && i+1 < len(r) {
		i++
		word = ^r[i]
	}
	return i<<6 + bits.TrailingZeros64(word)
}

// lastSet returns the last column up to x that is set, or -1.
func (r bitRow) lastSet(x int) int {
	i := x >> 6
	word := r[i] << (63 - x&63) >> (63 - x&63)
	for word == 0 && i > 0 {
		i--
		word = r[i]
	}
	return i<<6 + bits.Len64(word) - 1
}
