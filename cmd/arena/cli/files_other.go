//go:build !js

package cli

import "github.com/btarena/arena/game/scenario"

var readFile = scenario.ReadFile
