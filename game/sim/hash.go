package sim

import (
	"fmt"

	"github.com/btarena/arena/ai/host"
)

// Hash is a run's logical state in 64 bits.
type Hash uint64

func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// Hasher is a [Run] that can sum up the world beside its brains. Without that, a hash is of the crowd alone.
type Hasher interface {
	// HashWorld mixes the world's state into the crowd's hash.
	HashWorld(crowd uint64) Hash
}

// HashOf sums up a run. Two that agree on it have, in all likelihood, acted alike.
func HashOf(run Run) Hash { return HashIn(run, nil) }

// HashIn is [HashOf] as it was when tasks had their fields in another order.
func HashIn(run Run, order *host.FieldOrder) Hash {
	crowd := host.CrowdOf(run.Crowd()).HashIn(order)
	if hasher, ok := run.(Hasher); ok {
		return hasher.HashWorld(crowd)
	}
	return Hash(crowd)
}
