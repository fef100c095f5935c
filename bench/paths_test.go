package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/btarena/arena/game/scenario"
)

const walker = "brains: {b: {blackboard: {Goal: vec}, tree: {sequence: [{move_to: Goal}, {wait: forever}]}}}\n"

func movingAI(b *testing.B, name string) string {
	folder := os.Getenv("ARENA_MOVING_AI")
	if folder == "" {
		b.Skip("ARENA_MOVING_AI is not set")
	}
	return filepath.Join(folder, name)
}

// trip is a pawn that goes from the middle of one tile to that of another.
func trip(x, y, toX, toY, radius int) string {
	return fmt.Sprintf("  - {at: [%d, %d], radius: %d, solid: false, brain: b, blackboard: {Goal: [%d, %d]}}\n",
		x*100+50, y*100+50, radius, toX*100+50, toY*100+50)
}

// listedTrips has a pawn for each problem that comes with a map.
func listedTrips(b *testing.B, name string) string {
	list, err := os.ReadFile(movingAI(b, name+".map.scen"))
	if err != nil {
		b.Fatal(err)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "map: {file: %q}\n%spawns:\n", movingAI(b, name+".map"), walker)
	for line := range strings.Lines(string(list)) {
		var file string
		var bucket, width, height, x, y, toX, toY int
		if _, err := fmt.Sscan(line, &bucket, &file, &width, &height, &x, &y, &toX, &toY); err == nil {
			text.WriteString(trip(x, y, toX, toY, 42))
		}
	}
	return text.String()
}

// scattered is a map of 1024 by 1024 on which so many tiles in a hundred are walls, with 1,000 pawns.
func scattered(percent, goals, sizes int) string {
	const side, pawns = 1024, 1000
	random := rand.New(rand.NewPCG(1, 2))
	tiles := make([][]byte, side)
	for y := range tiles {
		for range side {
			tiles[y] = append(tiles[y], ".#"[min(1, percent/(1+random.IntN(100)))])
		}
	}
	spots := make([][2]int, pawns+goals)
	for i := range spots {
		x, y := 2+random.IntN(side-4), 2+random.IntN(side-4)
		spots[i] = [2]int{x, y}
		for _, row := range tiles[y-1 : y+2] {
			copy(row[x-1:], "...")
		}
	}
	var text strings.Builder
	text.WriteString(walker + "map:\n  tiles: |\n")
	for _, row := range tiles {
		fmt.Fprintf(&text, "    %s\n", row)
	}
	text.WriteString("pawns:\n")
	for i, from := range spots[:pawns] {
		to, radius := spots[pawns+i%goals], 42
		if sizes > 0 {
			radius = 100 - i%sizes
		}
		text.WriteString(trip(from[0], from[1], to[0], to[1], radius))
	}
	return text.String()
}

// firstTick times the tick on which every pawn asks for a path, with all that must be prepared for it, and the minute after.
func firstTick(b *testing.B, text string) {
	const later = 3600
	var first, rest time.Duration
	var memory runtime.MemStats
	for b.Loop() {
		run := start("paths.yaml", text, scenario.Options{})
		began := time.Now()
		run.tick()
		first += time.Since(began)
		runtime.GC()
		runtime.ReadMemStats(&memory)
		began = time.Now()
		for range later {
			run.tick()
		}
		rest += time.Since(began)
	}
	b.ReportMetric(first.Seconds()*1000/float64(b.N), "ms/first-tick")
	b.ReportMetric(rest.Seconds()*1000/later/float64(b.N), "ms/later-tick")
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB")
}

func BenchmarkPaths(b *testing.B) {
	for _, name := range []string{"den520d", "brc202d"} {
		b.Run(name, func(b *testing.B) { firstTick(b, listedTrips(b, name)) })
	}
	for _, percent := range []int{1, 10, 20, 30} {
		b.Run(fmt.Sprint("scattered-", percent), func(b *testing.B) { firstTick(b, scattered(percent, 1000, 0)) })
	}
	b.Run("one-goal", func(b *testing.B) { firstTick(b, scattered(10, 1, 0)) })
	b.Run("one-size", func(b *testing.B) { firstTick(b, scattered(3, 1000, 1)) })
	b.Run("fifty-sizes", func(b *testing.B) { firstTick(b, scattered(3, 1000, 50)) })
}
