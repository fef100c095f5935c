// Package digest sums up state in 64 bits, alike on every CPU.
package digest

import (
	"math"
	"math/bits"
)

// Digest sums up a run of numbers in 64 bits, alike on every CPU. It is for
// noticing differences, not for security.
type Digest uint64

// Add adds a number.
func (d *Digest) Add(x uint64) {
	*d = Digest(bits.RotateLeft64(uint64(*d), 27)*0x9e3779b97f4a7c15 + Scramble(x+0x632be59bd9b4e019))
}

// Mix returns one number for two, so that several can be added at once without each
// waiting for the last. The salt tells their places apart.
func Mix(salt, a, b uint64) uint64 {
	high, low := bits.Mul64(a^salt, b^0xd1b54a32d192ed03)
	return high ^ low + a + bits.RotateLeft64(b, 29)
}

// NaN is the bits of the one NaN that is hashed and stored; CPUs differ on the others.
const NaN = 0x7ff8000000000000

// Bits returns a float's bits as a hash takes them, the same on every CPU.
func Bits(x float64) uint64 {
	if x != x {
		return NaN
	}
	return math.Float64bits(x + 0) // adding zero turns -0 into 0
}

// Scramble is the finaliser of SplitMix64.
func Scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
