package digest_test

import (
	"math"
	"testing"

	"github.com/btarena/arena/internal/digest"
)

func TestOrderAndZerosCount(t *testing.T) {
	seen := map[digest.Digest][]uint64{}
	for _, numbers := range [][]uint64{{}, {0}, {0, 0}, {1}, {0, 1}, {1, 0}, {1, 2}, {2, 1}} {
		var d digest.Digest
		for _, x := range numbers {
			d.Add(x)
		}
		if other, taken := seen[d]; taken {
			t.Errorf("%v and %v have one digest", numbers, other)
		}
		seen[d] = numbers
	}
}

func TestMixHeedsEachBitOfEachNumber(t *testing.T) {
	const salt = 0x9e3779b97f4a7c15
	plain := digest.Mix(salt, 0, 0)
	for bit := range 64 {
		one := uint64(1) << bit
		if digest.Mix(salt, one, 0) == plain || digest.Mix(salt, 0, one) == plain || digest.Mix(salt^one, 0, 0) == plain {
			t.Errorf("bit %d is lost", bit)
		}
	}
}

func TestFloatsThatCPUsWriteDifferentlyHaveTheSameBits(t *testing.T) {
	for bits, want := range map[uint64]uint64{
		0x8000000000000000: 0,
		0xfff8000000000000: digest.NaN,
		0x7ff8000000000001: digest.NaN,
		0xbff0000000000000: 0xbff0000000000000,
	} {
		if got := digest.Bits(math.Float64frombits(bits)); got != want {
			t.Errorf("%#x gives %#x, want %#x", bits, got, want)
		}
	}
}
