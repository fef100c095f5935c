package braingen

import (
	"flag"
	"os"
	"strconv"
	"testing"
)

// Main runs a package's tests with its properties on the same cases every time, unless
// -rapid.seed or -rapid.checks says otherwise.
func Main(m *testing.M, checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}
