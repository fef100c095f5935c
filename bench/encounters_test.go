package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn"
)

// scatteredTiles returns a map with a wall on some share of its tiles, and a hundred places called cover.
func scatteredTiles(side int, share float64) string {
	random := rand.New(rand.NewPCG(1, 2))
	tiles := bytes.Repeat([]byte("."), side*side)
	order := random.Perm(len(tiles))
	for _, i := range order[100 : 100+int(share*float64(len(tiles)))] {
		tiles[i] = '#'
	}
	for _, i := range order[:100] {
		tiles[i] = 'c'
	}
	return asMap(tiles, side)
}

func asMap(tiles []byte, side int) string {
	return "map:\n  legend: {c: cover}\n  tiles: |\n    " + string(bytes.Join(slices.Collect(slices.Chunk(tiles, side)), []byte("\n    "))) + "\n"
}

// BenchmarkQuery has 1,000 pawns each go through 100 points twice a second.
func BenchmarkQuery(b *testing.B) {
	for _, q := range [][2]string{
		{"nearest-hidden", `from: places("cover"), where: "not line_clear(player, it)", score: "-distance(self, it)"`},
		{"every-point-tested", `from: places("cover"), where: "line_clear(player, it) and line_clear(self, it) and not line_clear(it, self)"`},
		{"by-path-claimed", `from: places("cover"), where: "not line_clear(player, it)", score: "-path_length(self, it)", claim: true`},
		{"by-path", `from: places("cover"), where: "not line_clear(player, it)", score: "-path_length(self, it)"`},
		{"ring", `from: "ring(self, 600, 100)", where: "line_clear(it, player)", score: "-path_length(self, it)"`},
	} {
		b.Run(q[0], func(b *testing.B) {
			wholeRun(b, scatteredTiles(64, 0.08)+fmt.Sprintf(`
duration: 10s
player: {solid: false, brain: rover}
pawns: [{name: bot, count: 1000, solid: false, brain: bot}]
brains:
  rover: {tree: {wander: 3000}}
  bot:
    blackboard: {Best: vec}
    tree:
      services: [{interval: 0.5s, deviation: 0.2s, query: {into: Best, %s}}]
      wait: forever`, q[1]))
		})
	}
}

// BenchmarkShots keeps about 10,000 in the air, among 1,000 pawns who could be hit.
func BenchmarkShots(b *testing.B) {
	run := start("shots.yaml", scatteredTiles(400, 0.002)+`
pawns:
  - {name: red, count: 500, team: red, health: 1e9, solid: false, brain: gun}
  - {name: blue, count: 500, team: blue, health: 1e9, solid: false, brain: gun}
brains:
  gun: {tree: {sequence: [{shoot: {target: "position(self) + [1, 0]", spread: 180, speed: 1000, range: 3000}}, {wait: {time: 0.25s, deviation: 0.1s}}]}}`,
		scenario.Options{})
	for range 300 {
		run.tick()
	}
	for b.Loop() {
		run.tick()
	}
	b.ReportMetric(float64(len(run.World.Stage.Shots)), "shots")
	b.ReportMetric(float64(b.N)/ai.TicksPerSecond/b.Elapsed().Seconds(), "x-real-time")
}

// BenchmarkChurn is an hour in which 60 pawns a second are born and despawn.
func BenchmarkChurn(b *testing.B) {
	for b.Loop() {
		run := start("churn.yaml", `
pawns: [{name: nest, at: [2000, 2000], brain: nest}]
templates: {imp: {brain: imp}}
brains:
  nest: {tree: {spawn: {template: imp, at: "[random() * 4000, random() * 4000]"}}}
  imp:
    blackboard: {Mate: pawn}
    tree: {sequence: [{query: {into: Mate, from: imp, top: forever, claim: true}}, {race: [{wait: 2s}, {circle: nest}]}, despawn]}`, scenario.Options{})
		for _, minutes := range []ai.Tick{5, 60} {
			for run.Now() < minutes*60*ai.TicksPerSecond {
				run.tick()
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, fmt.Sprintf("MB-at-%d-min", minutes))
		}
		b.ReportMetric(float64(run.World.Stage.Born(0)), "births")
	}
}

// BenchmarkDoor times the tick on which a door opens or shuts, on 512 × 512 tiles, with one path that is then planned, short
// or long. The map has 64 doors, which swing at random, so that no version of it comes twice.
func BenchmarkDoor(b *testing.B) {
	const side, room = 512, 16
	rooms := bytes.Repeat([]byte("."), side*side)
	for i := range rooms {
		if x, y := i%side%room, i/side%room; (x == 0 || y == 0) && x != room/2 && y != room/2 {
			rooms[i] = '#'
		}
	}
	for name, ground := range map[string]string{"rooms": asMap(rooms, side), "scattered": scatteredTiles(side, 0.1)} {
		b.Run(name+"/short", func(b *testing.B) { swingDoors(b, ground, "[2450, 2050]") })
		b.Run(name+"/long", func(b *testing.B) { swingDoors(b, ground, "[20050, 10050]") })
	}
}

func swingDoors(b *testing.B, ground, goal string) {
	const doors = 64
	floor := start("floor.yaml", ground, scenario.Options{}).Map
	text := ground + "  doors:\n"
	for i := 0; strings.Count(text, "name") < doors; i++ {
		if at := (gmath.Vec{X: float64(i%12*1600 + 1650), Y: float64(i/12*1600 + 850)}); floor.IsFloor(at) {
			text += fmt.Sprintf("    - {name: door%d, at: [%v, %v]}\n", i, at.X, at.Y)
		}
	}
	run := start("doors.yaml", text+`
pawns: [{name: walker, area: [100, 100, 1400, 1400], radius: 30, brain: walker}]
brains: {walker: {blackboard: {Far: float}, tree: {services: [{set: {Far: "path_length(self, `+goal+`)"}}], wait: forever}}}`, scenario.Options{})
	random := rand.New(rand.NewPCG(3, 4))
	run.tick()
	for b.Loop() {
		door := random.IntN(doors)
		run.World.Stage.SetDoor(door, pawn.DoorClosed-run.World.Stage.Door(door))
		run.tick()
	}
	b.ReportMetric(run.World.Crowd.Blackboard(0).Get("Far").Float/100, "tiles")
}
