package main

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game/commands"
	"github.com/btarena/arena/game/gametest"
)

func TestTheTestFiles(t *testing.T) { gametest.Folder(t, waves, "tests") }

func TestABroodRagesAtHalfItsHealth(t *testing.T) {
	g := gametest.Load(t, waves, "", "brood.health=40")
	boss, err := g.World.spawn(brood, gmath.Vec{X: 300})
	must(t, errors.Join(err, g.World.strike(boss, 25)))
	g.Hold(input{Aim: gmath.Vec{X: -1}})
	g.Until(`in_state(brood, "Raging")`, "1s")
	g.Assert("brood.HP == 15")
}

// Each "$ waves" in the guide is run here, and "..." in its output stands for anything.
func TestTheGuide(t *testing.T) {
	page, err := os.ReadFile("../../docs/tools.md")
	must(t, err)
	exchanges := regexp.MustCompile("(?m)^\\$ waves (.*)\n((?:[^$`].*\n)*)").FindAllStringSubmatch(string(page), -1)
	if len(exchanges) == 0 {
		t.Fatal("the guide has no commands")
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, e := range exchanges {
		var out strings.Builder
		status := commands.Run(t.Context(), waves, strings.Fields(e[1]), &out, &out)
		pattern := regexp.MustCompile(` ?\\\.\\\.\\\. ?`).ReplaceAllString(regexp.QuoteMeta(squeeze(e[2])), ".*")
		if status != 0 || !regexp.MustCompile("^"+pattern+"$").MatchString(squeeze(out.String())) {
			t.Errorf("waves %s exits with %d after:\n%s", e[1], status, &out)
		}
	}
}

func TestNoPlayBreaksTheRules(t *testing.T) {
	gametest.Load(t, waves, "tests/rules.yaml").Explore(gametest.Search{Budget: 3000})
}
