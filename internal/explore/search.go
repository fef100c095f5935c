package explore

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// The default budget ends with whichever of these is spent first. Work is a tick of one agent.
const (
	usualTicks = 5_000_000
	usualWork  = 60_000_000
)

// search goes in rounds. The plays of one only read the archive, and what they bring is taken in
// in their order, so no result depends on the threads.
type search struct {
	Options
	game    Game
	beat    ai.Tick // how long an input is held at least
	random  *rand.Rand
	archive *archive
	workers []*worker

	seeds       uint64 // how many have been begun
	ticks, work int64
	reseeded    int64 // ticks
	plays       int
	found       map[string]*Finding
	spots       spots
	goalFault   error
}

func newSearch(game Game, options Options) (*search, error) {
	s := &search{Options: options, game: game, beat: ai.TicksPerSecond / 10, archive: newArchive(), found: map[string]*Finding{}}
	s.Horizon = cmp.Or(s.Horizon, game.Horizon())
	s.Shards = max(s.Shards, 1)
	if game.About().TurnBased {
		s.beat = 1
	}
	if s.Seed != nil {
		s.Dice = digest.Mix(1, s.Dice, *s.Seed)
	}
	s.random = rand.New(rand.NewPCG(s.Dice, uint64(s.Shard)))
	for range game.About().RunsThatFit(min(max(s.Threads, 1), widestRound)) {
		s.workers = append(s.workers, &worker{search: s, tested: map[source.Pos]bool{}, senses: senses{brains: map[*ai.Program]*brain{}, offered: map[uint64]bool{}}})
	}
	return s, s.workers[0].begin(s.ownSeed())
}

func (s *search) ownSeed() uint64 { return *cmp.Or(s.Seed, new(s.game.About().Seed)) }

// share returns this shard's part of an amount.
func (s *search) share(all int64) int64 {
	return all/int64(s.Shards) + min(1, max(0, all%int64(s.Shards)-int64(s.Shard)))
}

// left returns how many more ticks may be simulated.
func (s *search) left() int64 {
	if s.Budget > 0 {
		return s.share(s.Budget) - s.ticks
	}
	agents := max(1, int64(s.workers[0].agentsAtFirst), s.work/max(s.ticks, 1))
	return min(s.share(usualTicks)-s.ticks, (s.share(usualWork)-s.work)/agents)
}

const widestRound = 64

func (s *search) run(ctx context.Context) error {
	for round := 0; ctx.Err() == nil && s.Horizon > 0 && (!s.First || len(s.found) == 0); round++ {
		jobs := s.plan(min(2+round/4, widestRound))
		if jobs == nil {
			break
		}
		s.each(len(jobs), func(w *worker, i int) { w.do(ctx, jobs[i]) })
		for _, j := range jobs {
			if j.err != nil {
				return j.err
			}
			s.takeIn(j)
		}
		s.archive.trim()
		if s.Progress != nil {
			s.Progress(s.ticks, len(s.found))
		}
	}
	return nil
}

// each spreads numbered tasks over the workers.
func (s *search) each(count int, do func(w *worker, i int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	for _, w := range s.workers[:min(count, len(s.workers))] {
		running.Go(func() {
			for i := int(next.Add(1) - 1); i < count; i = int(next.Add(1) - 1) {
				do(w, i)
			}
		})
	}
	running.Wait()
}

// plan chooses where the plays of a round start, and for how long they go on.
func (s *search) plan(count int) (jobs []*job) {
	const freshOneIn = 40
	left := s.left()
	room := mostBytes / 4 / max(s.archive.largest, s.game.About().StateBytes, 1) // for so many new states
	count = int(min(int64(count), max(room, 1)))
	for range count {
		j := &job{dice: s.random.Uint64(), room: int(max(1, room/int64(count)))}
		if s.Guide == ByPlaces || s.Guide == ByNovelty && s.random.IntN(freshOneIn) > 0 {
			j.from = s.archive.pick(s.random)
		}
		j.until = s.beat * ai.Tick(4<<s.random.IntN(4))
		if j.from != nil && s.isTimeToReseed() {
			j.script = j.from.history
			j.scriptEnd = j.from.tick
			j.until += j.from.tick
			j.from = nil
			s.reseeded += int64(j.until)
		}
		if j.from == nil {
			j.from = &node{seed: s.nextSeed()}
		}
		switch s.Guide {
		case ByPlaces:
			j.until = 100 * s.beat // as Go-Explore has it
		case ByChance:
			j.until = math.MaxInt32
		}
		replayed := j.from.replayed()
		j.until = min(j.from.tick+min(j.until, ai.Tick(left)-replayed), ai.Tick(s.Horizon))
		if j.until <= j.from.tick {
			break
		}
		left -= int64(j.until - j.from.tick + replayed)
		jobs = append(jobs, j)
	}
	return jobs
}

// isTimeToReseed gives a share of the ticks to trying plays again on other seeds.
func (s *search) isTimeToReseed() bool {
	const oneIn = 10
	return s.Guide == ByNovelty && s.Seed == nil && s.reseeded < s.ticks/oneIn
}

// nextSeed returns the game's own first, and then others that no other shard has.
func (s *search) nextSeed() uint64 {
	s.seeds++
	if s.Seed != nil || s.seeds == 1 {
		return s.ownSeed()
	}
	return s.ownSeed() + (s.seeds-2)*uint64(s.Shards) + uint64(s.Shard) + 1
}

func (s *search) takeIn(j *job) {
	s.ticks += j.ticks
	s.work += j.work
	s.plays++
	s.goalFault = cmp.Or(s.goalFault, j.goalFault)
	if j.scriptEnd > 0 && !j.hasRolled { // the seed may not matter, so it counts for more
		s.reseeded += 8 * j.ticks
	}
	for _, offer := range j.offers {
		s.archive.add(offer)
	}
	for _, f := range j.findings {
		f.FoundAfter = s.ticks
		if old := s.found[f.Key]; old == nil {
			s.found[f.Key] = f
		} else if f.Duration < old.Duration {
			f.FoundAfter = old.FoundAfter
			s.found[f.Key] = f
		}
	}
	s.spots.add(j.spots...)
}

func (s *search) ignores(kind Kind) bool { return slices.Contains(s.Ignore, kind) }
