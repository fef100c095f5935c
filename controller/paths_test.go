package controller_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// clearance measures the distance to the nearest wall the slow way, up to a limit.
func clearance(m *pawn.Map, p gmath.Vec, limit float64) float64 {
	for row := int((p.Y-limit)/m.Cell) - 1; row <= int((p.Y+limit)/m.Cell); row++ {
		for column := int((p.X-limit)/m.Cell) - 1; column <= int((p.X+limit)/m.Cell); column++ {
			if x, y := float64(column)*m.Cell, float64(row)*m.Cell; m.Wall(column, row) {
				limit = min(limit, math.Hypot(max(x-p.X, 0, p.X-x-m.Cell), max(y-p.Y, 0, p.Y-y-m.Cell)))
			}
		}
	}
	return limit
}

type problem struct {
	from, to gmath.Vec
	shortest float64 // infinite if there is no way
}

// walkAll sends a pawn on each problem, checks it on each tick, and returns the lengths walked.
func walkAll(t scenariotest.Failer, ground string, radius float64, problems []problem) (walked []float64) {
	var text strings.Builder
	text.WriteString(ground + "\nduration: 600s\nbrains: {b: {blackboard: {Goal: vec, Result: int}, tree: {sequence: [" +
		"{selector: [{sequence: [{move_to: Goal}, {set: {Result: 1}}]}, {set: {Result: 2}}]}, {wait: forever}]}}}\npawns:\n")
	for _, p := range problems {
		fmt.Fprintf(&text, "  - {at: %s, radius: %v, solid: false, brain: b, blackboard: {Goal: %s}}\n", ai.ValueOf(p.from), radius, ai.ValueOf(p.to))
	}
	run := scenariotest.Start(t, text.String())
	stage := run.World.Stage
	walked = make([]float64, len(problems))
	done := make([]bool, len(problems))
	for left := len(problems); left > 0; {
		scenariotest.Must(t, run.Tick())
		if run.Done() {
			t.Fatalf("%d pawns never arrived", left)
		}
		for i := range problems {
			p := &problems[i]
			at := stage.Pawns[i].Pos
			if done[i] {
				continue
			}
			walked[i] += geom.Dist(p.from, at)
			p.from = at
			if clearance(stage.Map, at, radius) < radius-1e-6 {
				t.Fatalf("on the way to %v a pawn is in a wall at %v", p.to, at)
			}
			switch result, exists := run.World.Controller(ai.Actor(i)).Blackboard().Get("Result").Int, p.shortest <= math.MaxFloat64; {
			case result == 0 && exists:
				continue
			case (result == 1) != exists || result == 0 || exists && geom.Dist(at, p.to) > 5.001 || walked[i] > p.shortest*1.03:
				t.Fatalf("to %v: result %d at %v on tick %d, after %v of %v", p.to, result, at, stage.Now, walked[i], p.shortest)
			}
			done[i] = true
			left--
		}
	}
	return walked
}

func center(column, row int) gmath.Vec {
	return gmath.Vec{X: float64(column)*100 + 50, Y: float64(row)*100 + 50}
}

// TestMovingAIMaps needs maps from the Moving AI benchmarks in the folder that ARENA_MOVING_AI names, each with a table
// NAME.anyangle.tsv: a start's column and row, a goal's, and the shortest lengths in eight directions and at any angle.
func TestMovingAIMaps(t *testing.T) {
	folder := os.Getenv("ARENA_MOVING_AI")
	if folder == "" {
		t.Skip("ARENA_MOVING_AI is not set")
	}
	lists, _ := filepath.Glob(filepath.Join(folder, "*.anyangle.tsv"))
	if len(lists) == 0 {
		t.Fatal("no .anyangle.tsv files in ", folder)
	}
	for _, list := range lists {
		text, err := os.ReadFile(list)
		scenariotest.Must(t, err)
		var octile, anyAngle []problem
		for line := range strings.Lines(string(text)) {
			var x0, y0, x1, y1 int
			var eightWays, shortest float64
			if _, err := fmt.Sscan(line, &x0, &y0, &x1, &y1, &eightWays, &shortest); err == nil {
				octile = append(octile, problem{center(x0, y0), center(x1, y1), eightWays * 100})
				anyAngle = append(anyAngle, problem{center(x0, y0), center(x1, y1), shortest * 100})
			}
		}
		ground := fmt.Sprintf("map: {file: %q}", strings.TrimSuffix(list, "anyangle.tsv")+"map")
		walkAll(t, ground, 42, octile)
		var sum, worst, count float64
		for i, walked := range walkAll(t, ground, 1, anyAngle) {
			if p := anyAngle[i]; p.shortest > 3000 {
				ratio := (walked + geom.Dist(p.from, p.to)) / p.shortest // with what within has spared it
				sum += ratio
				worst = max(worst, ratio)
				count++
			}
		}
		t.Logf("%s: %v paths over 30 tiles, on average %.5f of the shortest and at worst %.5f", filepath.Base(list), count, sum/count, worst)
		if sum/count > 1.003 {
			t.Error("the paths are too long")
		}
	}
}

// maze is a random map. The rooms of a roomy one are two tiles wide and high.
type maze struct {
	walls [][]bool
	floor [][2]int
}

func drawMaze(t *rapid.T, block int) maze {
	random := ai.Random(rapid.Uint64().Draw(t, "maze"))
	share := rapid.Float64Range(0.1, 0.45).Draw(t, "walls")
	m := maze{walls: make([][]bool, 12*block)}
	for row := range m.walls {
		m.walls[row] = make([]bool, 16*block)
		for column := range m.walls[row] {
			place := random.Branch(row/block*100 + column/block)
			m.walls[row][column] = place.Float() < share
			if !m.walls[row][column] {
				m.floor = append(m.floor, [2]int{column, row})
			}
		}
	}
	return m
}

func (m maze) String() string {
	text := "map:\n  tiles: |\n"
	for _, row := range m.walls {
		text += "    "
		for _, wall := range row {
			if wall {
				text += "#"
			} else {
				text += "."
			}
		}
		text += "\n"
	}
	return text
}

func (m maze) open(column, row int) bool {
	return row >= 0 && row < len(m.walls) && column >= 0 && column < len(m.walls[row]) && !m.walls[row][column]
}

// distances is Bellman and Ford's search, in eight directions with no corners cut.
func (m maze) distances(from [2]int) map[[2]int]float64 {
	found := map[[2]int]float64{from: 0}
	for queue := [][2]int{from}; len(queue) > 0; queue = queue[1:] {
		x, y := queue[0][0], queue[0][1]
		for i := range 9 {
			dx, dy := i%3-1, i/3-1
			next := [2]int{x + dx, y + dy}
			length := found[queue[0]] + 100*math.Hypot(float64(dx), float64(dy))
			if known, ok := found[next]; m.open(x+dx, y+dy) && m.open(x+dx, y) && m.open(x, y+dy) && (!ok || length < known-1e-6) {
				found[next] = length
				queue = append(queue, next)
			}
		}
	}
	return found
}

func TestPawnsWalkShortestPathsOrFailAtOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 1)
		from := rapid.SampledFrom(m.floor).Draw(t, "from")
		shortest := m.distances(from)
		var problems []problem
		for _, to := range rapid.SliceOfN(rapid.SampledFrom(m.floor), 6, 6).Draw(t, "to") {
			length, ok := shortest[to]
			if !ok {
				length = math.Inf(1)
			}
			problems = append(problems, problem{center(from[0], from[1]), center(to[0], to[1]), length})
		}
		walkAll(t, m.String(), rapid.SampledFrom([]float64{42, 50, 0, 10}).Draw(t, "radius"), problems)
	})
}

// A maze of double tiles is a plain one at twice the scale, for a pawn wider than a tile.
func TestWidePawnsFindTheWayToo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 2)
		from := rapid.SampledFrom(m.floor).Draw(t, "from")
		to := rapid.SampledFrom(m.floor).Draw(t, "to")
		room := func(tile [2]int) gmath.Vec { return center(tile[0]/2, tile[1]/2).Mulf(2) }
		length, ok := m.distances(from)[to]
		length = 2*length + 400
		if !ok { // a loose bound: the tiles' path may hug walls
			length = math.Inf(1)
		}
		walkAll(t, m.String(), rapid.SampledFrom([]float64{51, 80, 100}).Draw(t, "radius"), []problem{{room(from), room(to), length}})
	})
}

func TestNoPawnEndsATickInAWallOrBeyondOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 1)
		home := rapid.SampledFrom(m.floor).Draw(t, "home")
		radius := rapid.SampledFrom([]float64{42, 50, 0, 3, 20}).Draw(t, "radius")
		run := scenariotest.Start(t, fmt.Sprintf(`%s
duration: 40t
pawns: [{name: mob, count: 40, at: %s, radius: %v, speed: %v, brain: b}]
brains:
  b:
    blackboard: {Way: vec}
    tree:
      services: [{interval: 4t, set: {Way: "heading(random() < 0.5 ? random() * 360 : floor(random() * 8) * 45)"}}]
      move: Way`, m, ai.ValueOf(center(home[0], home[1])), radius, rapid.SampledFrom([]float64{600, 3000, 6000, 1e5, 1e9}).Draw(t, "speed")))
		for reachable := m.distances(home); !run.Done(); {
			scenariotest.Must(t, run.Tick())
			for _, p := range run.World.Stage.Pawns {
				if _, ok := reachable[[2]int{int(p.Pos.X / 100), int(p.Pos.Y / 100)}]; !ok || clearance(run.Map, p.Pos, radius) < radius-1e-6 {
					t.Fatalf("a pawn is at %v in\n%s", p.Pos, m)
				}
			}
		}
	})
}

func TestNothingIsSeenThroughAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 1)
		home := rapid.SampledFrom(m.floor).Draw(t, "home")
		text := fmt.Sprintf("%s\npawns: [{at: %s, sight: {range: 9000, angle: 360}}, {count: 20, radius: 1}]", m, ai.ValueOf(center(home[0], home[1])))
		stage := scenariotest.Start(t, text).World.Stage
		reachable := m.distances(home)
		for _, tile := range m.floor { // lines between centres pass exactly through corners
			if _, ok := reachable[tile]; !ok && stage.CanSee(0, center(tile[0], tile[1])) {
				t.Fatalf("%v sees %v in\n%s", home, tile, m)
			}
		}
		for _, other := range stage.Pawns[1:] {
			const samples = 600
			least := 10.0
			for i := range samples + 1 {
				least = min(least, clearance(stage.Map, stage.Pawns[0].Pos.LinearInterpolate(other.Pos, float64(i)/samples), 10))
			}
			if seen := stage.CanSee(0, other.Pos); seen && least == 0 || !seen && least > 2 {
				t.Fatalf("%v sees %v: %v, with a clearance of %v, in\n%s", home, other.Pos, seen, least, m)
			}
		}
	})
}
