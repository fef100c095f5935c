package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version returns Arena's own, also in a user's binary.
func version() string {
	own := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			if module.Path == "github.com/btarena/arena" {
				own = module.Version
			}
		}
	}
	return fmt.Sprintf("%s, %s %s/%s", cmp.Or(own, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
