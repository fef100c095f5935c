// Bench times Arena beside other Go libraries and hand-written loops, on one
// thread, and checks that all of them reach the same counts.
//
//	go -C bench run .                 everything
//	go -C bench run . -only 'hello '  the rows that match
package main

import (
	"flag"
	"fmt"
	"log"
	"regexp"
	"runtime"
	"time"
)

// simulation is one implementation of a workload.
type simulation interface {
	tick()
	count() int64 // what the workload's metric counts
}

type contender struct {
	name  string
	build func(pawns int) simulation
}

// workload's first contender is Arena.
type workload struct {
	name       string
	contenders []contender
}

// size is a crowd, and how many ticks of it are timed after the warm-up.
type size struct{ pawns, ticks int }

const (
	warmUpTicks = 60
	patience    = 3 * time.Second // a contender gets no more rounds after this long
)

var mostRounds = 5

func main() {
	log.SetFlags(0)
	flag.IntVar(&mostRounds, "rounds", mostRounds, "time each contender up to this many times, and take the best")
	only := flag.String("only", "", "run the rows whose \"workload pawns\" matches this regular expression")
	skip := flag.String("skip", "^$", "leave out the contenders whose name matches this regular expression")
	flag.Parse()
	rows, skipped := regexp.MustCompile(*only), regexp.MustCompile(*skip)
	fmt.Printf("%-18s %7s  %-17s %12s %9s %10s\n", "workload", "pawns", "contender", "ns/pawn/tick", "x Arena", "count")
	for _, w := range all() {
		for _, s := range []size{{1000, 1800}, {100_000, 180}} {
			if rows.MatchString(fmt.Sprint(w.name, " ", s.pawns)) {
				compare(w, s, skipped)
			}
		}
	}
}

func all() []workload {
	list := []workload{enemies(), hello("hello", 0.5), hello("hello interval=0", 0), priorities(), transitions()}
	for _, brain := range rewordings {
		list = append(list, reworded(brain))
	}
	return list
}

type result struct {
	best, spent time.Duration
	count       int64
}

// compare takes turns, so that a slow spell of the machine falls on all alike.
func compare(w workload, s size, skipped *regexp.Regexp) {
	results := make([]result, len(w.contenders))
	for range mostRounds {
		for i, c := range w.contenders {
			if r := &results[i]; r.spent < patience && !skipped.MatchString(c.name) {
				took, count := measure(c.build(s.pawns), s.ticks)
				if r.best == 0 || took < r.best {
					r.best = took
				}
				r.spent += took
				r.count = count
			}
		}
	}
	arena := results[0]
	for i, r := range results {
		if r.best == 0 {
			continue
		}
		fmt.Printf("%-18s %7d  %-17s %12.2f %9.1f %10d\n", w.name, s.pawns, w.contenders[i].name,
			float64(r.best)/float64(s.pawns*s.ticks), float64(r.best)/float64(arena.best), r.count)
		if r.count != arena.count && arena.best != 0 {
			log.Fatalf("%s has not done the same work as Arena", w.contenders[i].name)
		}
	}
}

func measure(sim simulation, ticks int) (time.Duration, int64) {
	for range warmUpTicks {
		sim.tick()
	}
	runtime.GC()
	start := time.Now()
	for range ticks {
		sim.tick()
	}
	return time.Since(start), sim.count()
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
