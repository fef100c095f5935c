package scenario_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/scenariotest"
)

const cellar = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="7" height="3" tilewidth="16" tileheight="16">
 <layer name="Collision" width="7" height="3"><data encoding="csv">
0,0,0,1,0,0,0,
0,0,0,0,0,0,0,
0,0,0,1,0,0,0
</data></layer>
 <objectgroup name="Things">
  <object id="1" name="Player" x="8" y="8"><point/></object>
  <object id="2" name="hatch" type="door" x="48" y="16" width="16" height="16"/>
  <object id="3" template="rat.tx" x="88" y="8"/>
  <object id="4" template="rat.tx" x="104" y="40"><properties><property name="pace" type="float" value="50"/><property name="round" type="object" value="5"/></properties></object>
  <object id="5" name="beat" x="72" y="8"><polyline points="0,0 0,32"/></object>
  <object id="6" type="cheese" x="16" y="32" width="16" height="16"/>
  <object id="7" name="drain" x="40" y="24"><point/></object>
 </objectgroup>
</map>`

const inCellar = `
duration: 1s
map: {file: cellar.tmx, doors: [{name: hatch, state: locked}]}
templates:
  rat: {brain: rat, speed: $pace, params: {pace: 200}}
brains:
  rat:
    params: {round: [[450, 150]]}
    blackboard: {Pace: float, Round: list of vec}
    tree: {set: {Pace: $pace, Round: $round}}
expect:
  - always: position(player) == [50, 50] and door(hatch) == "locked" and not line_clear([250, 150], [450, 150])
  - always: not is_floor([350, 50]) and is_floor([350, 150]) and count(rat) == 2 and position(rat[1]) == [650, 250]
  - always: rat[0].Pace == 200 and rat[1].Pace == 50 and len(rat[0].Round) == 1 and rat[1].Round == places("beat")
  - always: places("beat")[1] == [450, 250] and places("cheese")[0] == [150, 250] and places("drain")[0] == [250, 150]
`

func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"cellar.tmx": cellar, "rat.tx": `<template><object type="rat"><point/></object></template>`} {
		scenariotest.Must(t, os.WriteFile(name, []byte(text), 0o666))
	}
}

func TestALevelsObjectsArePawnsDoorsAndPlaces(t *testing.T) {
	inFolder(t)
	run := scenariotest.Passes(t, inCellar)
	if slow, _ := run.World.Find("rat[1]"); slow.Stage.Traits(slow.Actor).Speed != 50 {
		t.Errorf("a property did not reach the pawn's speed")
	}
}

func TestARecordingKeepsALevelsFiles(t *testing.T) {
	inFolder(t)
	run := scenariotest.Finished(t, inCellar)
	var file bytes.Buffer
	scenariotest.Must(t, recording.NewRecorder(recording.Seldom).Write(&file, run, nil))
	t.Chdir(t.TempDir())
	recorded, err := recording.Read(&file, scenario.LoadGame, scenario.Options{})
	scenariotest.Must(t, err)
	again, err := recorded.Begin(sim.Start{Seed: run.Seed, Duration: run.Duration})
	scenariotest.Must(t, err)
	scenariotest.Must(t, recorded.Replay(t.Context(), again))
}

func TestOnlyAChangeThatMattersMakesALevelAnotherStage(t *testing.T) {
	inFolder(t)
	before := scenariotest.Start(t, inCellar)
	for edit, same := range map[[2]string]bool{{"Things", "Stuff"}: true, {"0,0,0,0,0,0,0", "0,1,0,0,0,0,0"}: false, {`x="88"`, `x="87"`}: false, {`x="40"`, `x="41"`}: false} {
		scenariotest.Must(t, os.WriteFile("cellar.tmx", []byte(strings.Replace(cellar, edit[0], edit[1], 1)), 0o666))
		if got := before.SameStage(scenariotest.Start(t, inCellar).Scenario); got != same {
			t.Errorf("after %v, the same stage is %v", edit, got)
		}
	}
}

func TestALevelsLinesAndDoorsHaveTheirOwnMeaning(t *testing.T) {
	inFolder(t)
	edited := strings.NewReplacer(
		`name="drain" x="40" y="24"><point/>`, `type="rat" x="24" y="24"><polyline points="0,0 16,0"/>`,
		`width="16" height="16"/>
  <object id="3"`, `width="16" height="16"><properties><property name="state" value="open"/></properties></object><object id="3"`).Replace(cellar)
	scenariotest.Must(t, os.WriteFile("cellar.tmx", []byte(edited), 0o666))
	run := scenariotest.Passes(t, `
duration: 1t
map: {file: cellar.tmx}
templates: {rat: {brain: rat}}
brains:
  rat: {params: {route: [[0, 0]], pace: 1}, blackboard: {Route: list of vec, Pace: float}, tree: {set: {Route: $route, Pace: $pace}}}
expect:
  - finally: door(hatch) == "open" and position(rat[2]) == [150, 150] and rat[2].Route[1] == [250, 150]`)
	if own := run.OwnParams("rat[1]"); len(own) != 1 || own[0].Value.String() != "50" || run.OwnParams("rat[0]") != nil {
		t.Errorf("the slow rat's own parameters are %v", own)
	}
}

func TestSlipsInALevelAreWarnedOf(t *testing.T) {
	unchecked, _, _ := strings.Cut(inCellar, "expect")
	inFolder(t)
	for edit, want := range map[[2]string]string{
		{`type="cheese"`, `type="rats"`}:   `cellar.tmx:14: no template is called rats, so this object is only a place; did you mean "rat"?`,
		{`value="5"`, `value="55"`}:        "cellar.tmx:12: the property round of this rat refers to an object that is not in the level",
		{`x="88"`, `x="888"`}:              "cellar.tmx:11: this rat is outside the map",
		{`type="cheese"`, `type="player"`}: "cellar.tmx:14: the level has another place for the player",
		{`<object id="7"`, `<object name="beat"><polyline points="0,0 1,1"/></object><object id="7"`}: "cellar.tmx:15: another line is called beat",
	} {
		scenariotest.Must(t, os.WriteFile("cellar.tmx", []byte(strings.Replace(cellar, edit[0], edit[1], 1)), 0o666))
		s, err := scenario.Read("level.yaml", unchecked, scenario.Options{})
		scenariotest.Must(t, err)
		if got := fmt.Sprint(s.Warnings); !strings.Contains(got, want) {
			t.Errorf("after %v, got %s", edit, got)
		}
	}
}
