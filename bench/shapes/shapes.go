package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// shape is a family of scenarios. Each has a group called crowd, a parameter x that
// changes nothing until late in the run, and an expectation.
type shape struct {
	name string
	// grows is what the sizes count.
	grows string
	sizes []int
	write func(size int) string
}

var (
	crowds      = []int{1, 100, 10_000, 100_000, 1_000_000}
	heavyCrowds = crowds[:4]
	parts       = []int{100, 1000, 10_000}
)

var shapes = []shape{
	{"hello", "pawns", crowds, func(n int) string { return world(n, "hello", "") }},
	{"deep", "pawns", heavyCrowds, func(n int) string { return world(n, "b", deep(100)) }},
	{"wide", "pawns", heavyCrowds, func(n int) string { return world(n, "b", wide(200)) }},
	{"parallels", "pawns", heavyCrowds, func(n int) string { return world(n, "b", "  b: {tree: "+parallels(4)+"}") }},
	{"linked", "pawns", heavyCrowds, func(n int) string { return world(n, "b", linked(200)) }},
	{"senses", "pawns", heavyCrowds, senses},
	{"broadcasts", "pawns", crowds, func(n int) string { return world(n, "b", broadcasts("to: all")) }},
	{"shouts", "pawns", heavyCrowds, func(n int) string { return world(n, "b", broadcasts("to: team, radius: 300")) }},
	{"groups", "pawns", crowds, groups},
	{"parameters", "pawns", heavyCrowds, ownParameters},
	{"go-task", "pawns", crowds, func(n int) string { return world(n, "b", "  b: {tree: {sequence: [{count_down: 20}, jump]}}") }},
	{"maze", "pawns", heavyCrowds, func(n int) string { return maze(n, 101, "move_to: player") }},
	{"roam", "pawns", crowds[:3], func(n int) string { return maze(n, 101, "wander: 1500") }},
	{"nodes", "nodes", parts, func(n int) string { return world(100, "b", wide(n)) }},
	{"states", "states", parts, func(n int) string { return world(100, "b", linked(n)) }},
	{"flat", "states", parts, func(n int) string { return world(100, "b", ring("b", n, "S0")) }},
	{"tiles", "tiles", []int{10_000, 100_000, 1_000_000}, func(n int) string { return maze(100, int(math.Sqrt(float64(n)))|1, "move_to: player") }},
	{"timeline", "entries", []int{1000, 10_000, 100_000}, timeline},
	{"ticks", "ticks", []int{600, 6000, 60_000}, func(n int) string {
		return strings.Replace(world(100, "b", linked(200)), "duration: 2s", fmt.Sprintf("duration: %dt", n), 1)
	}},
}

const head = `duration: 2s
params: {x: 100}
player: {at: [150, 150], solid: false, brain: stroll}
expect: [{always: alive(player)}]
`

const stroll = `brains:
  stroll: {tree: {sequence: [{wait: 1.5s}, {move: {direction: [1, 0], speed: $x}}]}}
`

// world keeps the density of pawns the same at every size.
func world(pawns int, brain, brains string) string {
	side := 1000 + int(math.Sqrt(float64(pawns))*150)
	return fmt.Sprintf("%smap: {size: [%d, %[2]d]}\npawns:\n  - {name: crowd, count: %d, solid: false, brain: %s}\n%s%s\n", head, side, pawns, brain, stroll, brains)
}

func repeat(count int, item func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(item(i))
	}
	return text.String()
}

func deep(levels int) string {
	open := repeat(levels, func(i int) string {
		return fmt.Sprintf("{when: N > -%d, abort: self, %s: [", i+1, []string{"sequence", "selector"}[i%2])
	})
	return "  b: {blackboard: {N: int}, tree: " + open + "{sequence: [{wait: {time: 0.3s, deviation: 0.2s}}, {set: {N: N + 1}}]}" + strings.Repeat("]}", levels) + "}"
}

func wide(branches int) string {
	return fmt.Sprintf("  b:\n    blackboard: {N: int}\n    tree:\n      services: [{interval: 0.5s, deviation: 0.3s, set: {N: floor(random() * %d)}}]\n      selector:\n", branches) +
		repeat(branches, func(i int) string { return fmt.Sprintf("        - {when: N == %d, abort: both, wait: forever}\n", i) })
}

func parallels(levels int) string {
	if levels == 0 {
		return "{decorators: [{loop: 3}], wait: {time: 0.5s, deviation: 0.4s}}"
	}
	return "{parallel: [" + strings.Repeat(parallels(levels-1)+", ", 3) + "]}"
}

func ring(name string, states int, afterLast string) string {
	return "  " + name + ":\n    states:\n" + repeat(states, func(i int) string {
		next := fmt.Sprint("S", i+1)
		if i == states-1 {
			next = afterLast
		}
		return fmt.Sprintf("      - {name: S%d, tasks: [{wait: {time: 5t, deviation: 3t}}], transitions: [{to: %s, done: any}]}\n", i, next)
	})
}

func linked(states int) string {
	const inEach = 10
	return ring("part", inEach, "success") + "  b:\n    transitions: [{to: root, done: any}]\n    states:\n" +
		repeat(states/inEach, func(i int) string {
			return fmt.Sprintf("      - {name: L%d, link: part, transitions: [{to: next, done: any}]}\n", i)
		})
}

func senses(pawns int) string {
	const brain = `  b:
    tree:
      selector:
        - {when: "is_set(seen_enemy()) and distance(self, nearest_ally()) < 100", abort: both, wait: forever}
        - {when: can_see(player), abort: both, wait: forever}
        - wait: forever`
	enemies := fmt.Sprintf("pawns:\n  - {name: foes, count: %d, team: foes, solid: false, brain: b}\n", pawns/2)
	return strings.Replace(world(pawns-pawns/2, "b", brain), "pawns:\n", enemies, 1)
}

func broadcasts(to string) string {
	return `  b:
    blackboard: {Heard: int}
    tree:
      services: [{when: event("hi"), set: {Heard: Heard + 1}}, {send: {event: hi, ` + to + `}}]
      wait: forever`
}

func groups(pawns int) string {
	const checks = `expect:
  - always: all(crowd, alive(it))
  - never: any(crowd, it.Distance < 0)
metrics: {near: {mean: "count(crowd, it.Distance < 400)"}}`
	return strings.Replace(world(pawns, "hello", ""), "expect: [{always: alive(player)}]", checks, 1)
}

func ownParameters(pawns int) string {
	return strings.Replace(world(1, "hello", ""), "pawns:\n", "pawns:\n"+repeat(pawns-1, func(i int) string {
		return fmt.Sprintf("  - {name: p%d, solid: false, brain: hello, params: {threshold: %d}}\n", i, 100+i%900)
	}), 1)
}

func timeline(entries int) string {
	return world(100, "hello", "") + "timeline:\n" + repeat(entries, func(i int) string {
		return fmt.Sprintf("  - {at: %dt, %s}\n", i*120/entries, []string{
			fmt.Sprintf(`pawn: "crowd[%d]", set: {Distance: %d}`, i%100, i), fmt.Sprintf(`pawn: "crowd[%d]", teleport: [500, %d]`, i%100, 100+i%900),
			"pawn: crowd, send: hi", fmt.Sprintf("params: {threshold: %d}", 100+i%900),
		}[i%4])
	})
}

// maze is carved by a random walk that backs up at dead ends.
func maze(pawns, side int, task string) string {
	tiles := []byte(strings.Repeat(strings.Repeat("#", side)+"\n", side))
	random := rand.New(rand.NewPCG(1, 2))
	tiles[side+2] = '.'
	for path := [][2]int{{1, 1}}; len(path) > 0; {
		at := path[len(path)-1]
		path = path[:len(path)-1]
		for _, way := range random.Perm(4) {
			dx := []int{1, 0, -1, 0}[way]
			dy := []int{0, 1, 0, -1}[way]
			if x, y := at[0]+2*dx, at[1]+2*dy; min(x, y) > 0 && max(x, y) < side && tiles[y*(side+1)+x] == '#' {
				tiles[y*(side+1)+x] = '.'
				tiles[(y-dy)*(side+1)+x-dx] = '.'
				path = append(path, at, [2]int{x, y})
				break
			}
		}
	}
	return fmt.Sprintf("%spawns: [{name: crowd, count: %d, radius: 30, solid: false, brain: b}]\n%s  b: {tree: {%s}}\nmap:\n  tiles: |\n    %s",
		head, pawns, stroll, task, strings.ReplaceAll(string(tiles), "\n", "\n    "))
}
