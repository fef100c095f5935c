package pawn

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/terrain"
)

// Map is the ground that a stage stands on.
type Map = terrain.Map

// OpenGround returns a map with no walls but its edge.
func OpenGround(width, height float64) *Map { return terrain.Open(gmath.Vec{X: width, Y: height}) }

// Tiles reads a map of square tiles: rows of . for floor and # for wall, or the Moving
// AI format. Errors count their places from start.
func Tiles(text string, start source.Pos, cell float64) (*Map, error) {
	tiles, columns, err := terrain.Parse(text, start)
	if err != nil {
		return nil, err
	}
	return terrain.Tiled(tiles, columns, cell), nil
}

// CheckPlace returns an error unless a body of the radius fits at the place.
func CheckPlace(m *Map, at gmath.Vec, radius float64) error {
	if m.Fits(at, radius) {
		return nil
	}
	place, size := ai.ValueOf(at), ai.ValueOf(m.Size)
	if !(at.X >= 0 && at.Y >= 0 && at.X <= m.Size.X && at.Y <= m.Size.Y) {
		return fmt.Errorf("%s is outside the map, whose size is %s and whose edge is a wall", place, size)
	}
	return fmt.Errorf("a pawn of radius %s at %s is inside a wall", source.FormatNumber(radius), place)
}

// Scatter picks places in an area where a body of the radius fits. Each comes from
// a branch of the stream, so that a larger group begins with the smaller one.
func Scatter(m *Map, stream ai.Random, count int, area gmath.Rect, radius float64) ([]gmath.Vec, error) {
	low := gmath.Vec{X: max(area.Min.X, radius), Y: max(area.Min.Y, radius)}
	size := gmath.Vec{X: min(area.Max.X, m.Size.X-radius), Y: min(area.Max.Y, m.Size.Y-radius)}.Sub(low)
	places := make([]gmath.Vec, count)
	for i := range places {
		const mostTries = 100_000
		r, tries := stream.Branch(i), 0
		for ; size.X >= 0 && size.Y >= 0 && tries < mostTries; tries++ {
			places[i] = low.Add(gmath.Vec{X: float64(r.Float() * size.X), Y: float64(r.Float() * size.Y)})
			if m.Fits(places[i], radius) {
				break
			}
		}
		if size.X < 0 || size.Y < 0 || tries == mostTries {
			return nil, fmt.Errorf("the area has no free floor, or next to none, for a pawn of radius %s", source.FormatNumber(radius))
		}
	}
	return places, nil
}
