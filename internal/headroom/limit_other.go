//go:build !linux

package headroom

import "math"

// Windows and macOS grow their swap as it is needed.
func limit() int64 { return math.MaxInt64 }
