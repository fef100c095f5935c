package explore

import (
	"math/rand/v2"
	"testing"
)

func TestAnArchiveStaysWithinItsBound(t *testing.T) {
	a := newArchive()
	random := rand.New(rand.NewPCG(1, 2))
	for i := range uint64(20_000) {
		a.add(offer{&node{bytes: 100_000}, []feature{{id: i, group: i % 7, class: class(i % 7 % 4)}}})
		a.trim()
		if a.bytes > mostBytes || a.pick(random) == nil {
			t.Fatalf("after %d states it has %d bytes", i, a.bytes)
		}
	}
}
