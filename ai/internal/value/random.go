package value

import (
	"math/bits"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// Random is a stream of random numbers in eight bytes (SplitMix64).
type Random uint64

// NewRandom returns the stream that a seed gives to a name.
func NewRandom(seed uint64, name string) Random {
	return Random(xxh3.HashStringSeed(source.Name(name), seed))
}

// Branch returns the stream of member i of the group that r belongs to.
func (r Random) Branch(i int) Random {
	return Random(digest.Scramble(uint64(r) ^ digest.Scramble(uint64(i)+1)))
}

// Uint64 returns 64 random bits.
func (r *Random) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	return digest.Scramble(uint64(*r))
}

// Float returns a number from 0 up to, but not including, 1.
func (r *Random) Float() float64 { return float64(float64(int64(r.Uint64()>>11)) / (1 << 53)) }

// Spread returns a duration within deviation of d, all equally likely, and
// zero in place of a negative one.
func (r *Random) Spread(d, deviation Duration) Duration {
	offset, _ := bits.Mul64(r.Uint64(), 2*uint64(deviation)+1)
	return Duration(min(max(int64(d)+int64(offset)-int64(deviation), 0), int64(Forever)))
}
