package level

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

type ldtkLayer struct {
	Name     string                 `json:"__identifier"`
	Type     string                 `json:"__type"`
	Columns  int                    `json:"__cWid"`
	Rows     int                    `json:"__cHei"`
	GridSize int                    `json:"__gridSize"`
	OffsetX  float64                `json:"__pxTotalOffsetX"`
	OffsetY  float64                `json:"__pxTotalOffsetY"`
	Entities objectList[ldtkEntity] `json:"entityInstances"`

	// These are decoded only for walls.
	Values    *cellText       `json:"intGridCsv"`
	OldValues json.RawMessage `json:"intGrid"`
	Tiles     json.RawMessage `json:"gridTiles"`
	AutoTiles json.RawMessage `json:"autoLayerTiles"`
}

func (l ldtkLayer) offset() gmath.Vec { return gmath.Vec{X: l.OffsetX, Y: l.OffsetY} }

func (l ldtkLayer) cellSize() gmath.Vec {
	return gmath.Vec{X: float64(l.GridSize), Y: float64(l.GridSize)}
}

func (l ldtkLayer) check() error {
	return cmp.Or(checkTileSize(l.GridSize, l.GridSize), checkNumbers(l.OffsetX, l.OffsetY))
}

func (l ldtkLevel) read(f file, wallNames []source.Text) (*Level, error) {
	if l.Layers == nil {
		return nil, f.isNot(anLDtkLevel + ": it has no layerInstances")
	}
	var layers []ldtkLayer
	if err := f.explainJSON(anLDtkLevel, decodePart(*l.Layers, &layers)); err != nil {
		return nil, err
	}
	walls, err := ldtkOutline(layers).chooseWalls(wallNames, f.pos())
	if err != nil {
		return nil, err
	}
	level, err := l.build(layers, walls, f.pos())
	if err != nil {
		return nil, source.Errorf(f.pos(), "level %.80q: %v", l.Name, err)
	}
	return level, nil
}

func ldtkOutline(layers []ldtkLayer) outline {
	entries := make(outline, len(layers))
	for i, layer := range layers {
		entries[i] = outlineEntry{name: layer.Name, path: layer.Name}
		switch layer.Type {
		case "IntGrid", "Tiles", "AutoLayer":
			entries[i].kind = tileLayer
		}
	}
	return entries
}

func (l ldtkLevel) build(layers []ldtkLayer, walls []bool, at source.Pos) (*Level, error) {
	for _, layer := range layers {
		if err := layer.check(); err != nil {
			return nil, fmt.Errorf("layer %.80q: %w", layer.Name, err)
		}
	}
	first := layers[slices.Index(walls, true)]
	tileSize := first.cellSize()
	size := inTiles(gmath.Vec{X: float64(l.Width), Y: float64(l.Height)}, tileSize)
	columns, rows := ceil(size.X), ceil(size.Y)
	if err := checkSize(columns, rows); err != nil {
		return nil, err
	}
	level := newLevel(image.Pt(columns, rows))
	decoded := budget(maxDecoded)
	entities := centersOf(layers, tileSize)
	for i, layer := range layers {
		if err := level.addEntities(layer, tileSize, entities, at); err != nil {
			return nil, err
		}
		if !walls[i] {
			continue
		}
		if layer.GridSize != first.GridSize {
			return nil, fmt.Errorf("the wall layers must have one grid size, but %.80q has %d pixels and %.80q has %d",
				first.Name, first.GridSize, layer.Name, layer.GridSize)
		}
		tiles, err := layer.patch(&decoded)
		if err != nil {
			return nil, fmt.Errorf("layer %.80q: %w", layer.Name, err)
		}
		level.stamp(tiles)
	}
	return level, nil
}

func (l ldtkLayer) patch(decoded *budget) (patch, error) {
	if err := checkSize(l.Columns, l.Rows); err != nil {
		return patch{}, err
	}
	count := l.Columns * l.Rows
	if !decoded.spend(count) {
		return patch{}, errTooManyTiles
	}
	tiles := patch{area: image.Rect(0, 0, l.Columns, l.Rows).Add(nearestTile(inTiles(l.offset(), l.cellSize())))}
	var err error
	switch {
	case l.Type == "Tiles":
		tiles.filled, err = l.tileCells(l.Tiles)
	case l.Type == "AutoLayer":
		tiles.filled, err = l.tileCells(l.AutoTiles)
	case l.Values != nil:
		tiles.filled, err = csvCells(string(*l.Values), count)
	default:
		tiles.filled, err = l.oldCells()
	}
	return tiles, err
}

func (l ldtkLayer) tileCells(list json.RawMessage) ([]bool, error) {
	var tiles []struct {
		At pair `json:"px"`
	}
	if decodePart(list, &tiles) != nil {
		return nil, errors.New("each tile must have a px of two numbers")
	}
	filled := make([]bool, l.Columns*l.Rows)
	for _, tile := range tiles {
		cell := nearestTile(inTiles(tile.At.vec(), l.cellSize()))
		if cell.In(image.Rect(0, 0, l.Columns, l.Rows)) { // a rule can push a tile off the grid
			filled[cell.Y*l.Columns+cell.X] = true
		}
	}
	return filled, nil
}

// oldCells reads the form from before LDtk 0.8, which lists the cells that are set. Its values begin at 0.
func (l ldtkLayer) oldCells() ([]bool, error) {
	var cells []struct {
		Index int `json:"coordId"`
		Value int `json:"v"`
	}
	if decodePart(l.OldValues, &cells) != nil || cells == nil {
		return nil, errors.New("it has no intGridCsv, and no intGrid that can be read")
	}
	filled := make([]bool, l.Columns*l.Rows)
	for _, cell := range cells {
		if cell.Index < 0 || cell.Index >= len(filled) {
			return nil, fmt.Errorf("the coordId %d is outside its %d x %d tiles", cell.Index, l.Columns, l.Rows)
		}
		filled[cell.Index] = cell.Value >= 0
	}
	return filled, nil
}
