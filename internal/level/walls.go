package level

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

type layerKind int

const (
	otherLayer layerKind = iota // images or entities, which cannot be walls
	tileLayer
	shapeLayer
	groupLayer
)

// outlineEntry is a layer as the editor lists it. A group is followed by all that is in it.
type outlineEntry struct {
	name, path string
	kind       layerKind
	inside     int // how many layers a group has, at any depth
}

// outline is the layers of a level, in either editor.
type outline []outlineEntry

// chooseWalls reports, for each layer, whether it is walls.
func (o outline) chooseWalls(names []source.Text, at source.Pos) ([]bool, error) {
	chosen := make([]bool, len(o))
	for _, name := range names {
		exists, usable := o.choose(name.Value, chosen)
		switch {
		case !exists:
			return nil, source.Errorf(name.Pos, "%s has no layer %q%s", at.File, name.Value, hint(name.Value, o.candidates()))
		case !usable:
			return nil, source.Errorf(name.Pos, "the layer %q has no tiles or shapes to be walls%s", name.Value, listing(o.candidates()))
		}
	}
	if len(names) > 0 {
		return chosen, nil
	}
	for _, name := range []string{"walls", "collision", "collisions"} {
		o.choose(name, chosen)
	}
	if !slices.Contains(chosen, true) {
		return nil, source.Errorf(at, "no layer of tiles or shapes is called walls, collision or collisions, so `walls` must name one%s",
			listing(o.candidates()))
	}
	return chosen, nil
}

// choose marks the layers that a name or path stands for.
func (o outline) choose(name string, chosen []bool) (exists, usable bool) {
	name = source.Name(name)
	for i, layer := range o {
		if source.Name(layer.name) != name && source.Name(layer.path) != name {
			continue
		}
		exists = true
		for j := i; j <= i+layer.inside; j++ {
			if o[j].kind == tileLayer || layer.kind == shapeLayer {
				chosen[j] = true
				usable = true
			}
		}
	}
	return exists, usable
}

// candidates returns the paths of the layers that could be walls.
func (o outline) candidates() []string {
	var paths []string
	for _, layer := range o {
		if layer.kind == tileLayer || layer.kind == shapeLayer {
			paths = append(paths, layer.path)
		}
	}
	return paths
}

// hint is [source.Hint], but with a list however many the names are. A path is also near by its last part.
func hint(word string, paths []string) string {
	var known []string
	for _, path := range paths {
		known = append(known, path[strings.LastIndexByte(path, '/')+1:], path)
	}
	if _, ok := source.Nearest(word, slices.Values(known)); ok {
		return source.Hint(word, slices.Values(known))
	}
	return listing(paths)
}

func listing(names []string) string {
	const mostListed = 40
	if len(names) == 0 {
		return "; there is none to choose"
	}
	var quoted []string
	for _, name := range names[:min(len(names), mostListed)] {
		quoted = append(quoted, fmt.Sprintf("%.80q", name))
	}
	if len(names) > mostListed {
		quoted = append(quoted, fmt.Sprintf("one of %d more", len(names)-mostListed))
	}
	return "; expected " + source.Either(quoted)
}

// patch is a rectangle of a tile layer, and which of its cells hold a tile.
type patch struct {
	area   image.Rectangle
	filled []bool
}

// extent returns the smallest rectangle that holds the patch's tiles.
func (p patch) extent() image.Rectangle {
	var extent image.Rectangle
	for y := range p.area.Dy() {
		row := p.filled[y*p.area.Dx():][:p.area.Dx()]
		first := slices.Index(row, true)
		if first < 0 {
			continue
		}
		end := len(row)
		for !row[end-1] {
			end--
		}
		extent = extent.Union(image.Rect(first, y, end, y+1))
	}
	return extent.Add(p.area.Min)
}

func newLevel(size image.Point) *Level {
	return &Level{Columns: size.X, Rows: size.Y, Walls: make([]bool, size.X*size.Y)}
}

// stamp makes walls of those of a patch's tiles that are on the map.
func (l *Level) stamp(p patch) {
	shared := p.area.Intersect(image.Rect(0, 0, l.Columns, l.Rows))
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		row := p.filled[(y-p.area.Min.Y)*p.area.Dx():]
		for x := shared.Min.X; x < shared.Max.X; x++ {
			if row[x-p.area.Min.X] {
				l.Walls[y*l.Columns+x] = true
			}
		}
	}
}

// nearestTile rounds an offset in tiles. Halves go right and down, on both sides of zero.
func nearestTile(v gmath.Vec) image.Point { return tileAt(v.Add(gmath.Vec{X: 0.5, Y: 0.5})) }

func tileAt(v gmath.Vec) image.Point { return image.Pt(floor(v.X), floor(v.Y)) }

// floor clamps, since what a float too large for an int turns into depends on the CPU.
func floor(x float64) int { return int(math.Floor(min(max(x, -maxNumber), maxNumber))) }

func ceil(x float64) int { return -floor(-x) }
