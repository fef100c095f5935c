package pawn

import (
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// teams is who is whose enemy.
type teams struct {
	numbers map[string]int32
	// feuds has the enemies of each team that has been listed, by number. It is nil for the rest.
	feuds [][]int32
}

func (t *teams) teamNumber(name string) int32 {
	name = source.Name(name)
	if t.numbers == nil {
		t.numbers = map[string]int32{}
	}
	if _, known := t.numbers[name]; !known {
		t.numbers[name] = int32(len(t.numbers))
	}
	return t.numbers[name]
}

// SetEnemies lists a team. Two different teams are enemies if either names the other, or if neither is listed.
func (s *Stage) SetEnemies(team string, enemies ...string) {
	own := s.teamNumber(team)
	s.feuds = resized(s.feuds, max(len(s.feuds), int(own)+1))
	s.feuds[own] = []int32{}
	for _, enemy := range enemies {
		s.feuds[own] = append(s.feuds[own], s.teamNumber(enemy))
	}
}

func (t *teams) areAtWar(a, b int32) bool {
	if a == b || t.feuds == nil {
		return a != b
	}
	ours, theirs := t.named(a), t.named(b)
	return ours == nil && theirs == nil || slices.Contains(ours, b) || slices.Contains(theirs, a)
}

func (t *teams) named(by int32) []int32 {
	if int(by) < len(t.feuds) {
		return t.feuds[by]
	}
	return nil
}

// AreEnemies reports whether two pawns' teams are.
func (s *Stage) AreEnemies(a, b ai.Actor) bool { return s.areAtWar(s.Traits(a).team, s.Traits(b).team) }

// AreAllies reports whether two pawns are of one team.
func (s *Stage) AreAllies(a, b ai.Actor) bool { return s.Traits(a).team == s.Traits(b).team }
