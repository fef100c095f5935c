// Package headroom knows how much memory the process may take, so that input which needs
// more can be refused with a message. Go cannot recover from running out.
package headroom

import (
	"fmt"
	"sync"
)

// Bytes returns the memory that the process could have for its heap when it began.
var Bytes = sync.OnceValue(limit)

// plenty is not worth asking the system about.
const plenty = 64 << 20

// Fit returns how many things of a size there is room for, up to the number wanted.
func Fit(size int64, wanted int) int {
	if size*int64(wanted) <= plenty {
		return wanted
	}
	return int(min(Bytes()/size, int64(wanted)))
}

// Check returns an error, to follow the name of what has that size, if there is no room for it.
func Check(size int64) error {
	if Fit(size, 1) == 0 {
		return fmt.Errorf("needs about %d MiB of memory, and this process can have %d", size>>20, max(Bytes(), 0)>>20)
	}
	return nil
}
