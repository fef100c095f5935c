package window

import (
	"image/color"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn"
)

var (
	doorInk   = color.NRGBA{R: 0xc8, G: 0x93, B: 0x5a, A: 0xff}
	placeInk  = color.NRGBA{R: 0x7f, G: 0xc8, B: 0xb8, A: 0xff}
	lockedInk = paint.Mix(paint.Bad, doorInk, 0.25)
)

// drawDoors draws each tile of one as two leaves that slide into the walls.
func (a *arena) drawDoors(c paint.Canvas, cam *camera, inspecting bool) {
	const slideTicks, ajar = 8, 0.1
	stage := a.run.World.Stage
	floor, view := stage.Fixtures.Floor, cam.visible(stage.Map.Cell)
	for i, door := range stage.Fixtures.Doors {
		shut := 1.0
		if swung := stage.DoorSwungAt(i); swung > 0 {
			shut = min(1, float64(stage.Now-swung+1)/slideTicks)
		}
		if stage.Door(i) == pawn.DoorOpen {
			shut = 1 - shut
		}
		for _, tile := range door.Tiles {
			if box := floor.Box(tile); view.Contains(box.Center()) {
				onScreen := gmath.Rect{Min: cam.toScreen(box.Min), Max: cam.toScreen(box.Max)}
				drawDoorTile(c, onScreen, runsAcross(floor, door, tile), max(shut, ajar), stage.Door(i) == pawn.DoorLocked)
			}
		}
		if inspecting && len(door.Tiles) > 0 && len(a.tags) < mostNamed {
			a.tags = append(a.tags, tag{door.Name, doorInk, cam.toScreen(floor.Middle(door.Tiles[0])), floor.Cell * cam.scale / 2, true})
		}
	}
}

// runsAcross reports whether a door's tile joins what is to its left and right, and not what is above and below.
func runsAcross(floor *pawn.Map, door pawn.Door, tile pawn.Spot) bool {
	isShut := func(column int) bool {
		return floor.Wall(column, tile.Row) || slices.Contains(door.Tiles, pawn.Spot{Column: column, Row: tile.Row})
	}
	return isShut(tile.Column-1) && isShut(tile.Column+1)
}

func drawDoorTile(c paint.Canvas, box gmath.Rect, isAcross bool, shut float64, isLocked bool) {
	ink := doorInk
	if isLocked {
		ink = lockedInk
	}
	side := box.Width()
	leaf, inset, slide := paint.At(side*shut/2, side*0.8), paint.At(0, side*0.1), paint.At(side-side*shut/2, 0)
	if !isAcross {
		leaf.X, leaf.Y = leaf.Y, leaf.X
		inset.X, inset.Y = inset.Y, inset.X
		slide.X, slide.Y = slide.Y, slide.X
	}
	c.Fill(box, paint.Fade(ink, 0.12))
	for _, corner := range []gmath.Vec{box.Min.Add(inset), box.Min.Add(inset).Add(slide)} {
		c.Framed(gmath.Rect{Min: corner, Max: corner.Add(leaf)}, min(2, side/20), paint.Mix(ink, paint.Backdrop, 0.3), ink)
	}
	if isLocked {
		c.Stamp(paint.Cross, box.Center(), side*0.18, paint.Backdrop)
	}
}

// drawPlaces marks the map's points, and names the first of each list that is in view.
func (a *arena) drawPlaces(c paint.Canvas, cam *camera) {
	const most = 2000
	view, drawn := cam.visible(0), 0
	for _, place := range a.run.World.Stage.Fixtures.Places {
		before := drawn
		for _, p := range place.Points {
			if !view.Contains(p) || drawn == most {
				continue
			}
			c.Stamp(paint.Gem, cam.toScreen(p), 4, paint.Fade(placeInk, 0.6))
			if drawn == before && len(a.tags) < 2*mostNamed {
				a.tags = append(a.tags, tag{place.Name, placeInk, cam.toScreen(p), 6, true})
			}
			drawn++
		}
	}
}
