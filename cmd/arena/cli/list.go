package cli

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/game/scenario"
)

func contents() (string, error) {
	text := "Scenarios\n"
	for _, name := range scenario.Builtins() {
		text += fmt.Sprintf("  %-16s %s\n", name, scenario.DescribeBuiltin(name))
	}
	return text + "\nBrains\n  " + strings.Join(scenario.BuiltinBrains(), ", ") + "\n", nil
}
