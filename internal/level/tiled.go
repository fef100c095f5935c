package level

import (
	"cmp"
	"image"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

// tiledReader turns one Tiled map into a level.
type tiledReader struct {
	tiledMap
	file     file
	options  Options
	tileSize gmath.Vec
	palette  palette

	templates map[string]*template // by path
	tilesets  map[string]*tileset  // by path
	unpacker  unpacker

	tiles, copies, names budget

	outline outline
	layers  []placedLayer // one for each entry of the outline

	// These are in Tiled's coordinates, which can be negative.
	patches []patch
	objects []placedObject
	extent  image.Rectangle // of an infinite map's tiles
}

// placedLayer is a layer with the sum of its own offset and its groups', in pixels.
type placedLayer struct {
	*tiledLayer
	offset gmath.Vec
}

func readTiled(f file, options Options) (*Level, error) {
	r := tiledReader{
		file:      f,
		options:   options,
		templates: map[string]*template{},
		tilesets:  map[string]*tileset{},
		tiles:     maxDecoded,
		copies:    maxCopied,
		names:     maxNamed,
	}
	if err := f.decodeTiled("map", &r.tiledMap); err != nil {
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	r.tileSize = gmath.Vec{X: float64(r.TileWidth), Y: float64(r.TileHeight)}
	r.palette = newPalette(f.path, r.Tilesets)
	if err := r.flatten(r.Layers, "", gmath.Vec{}, 0); err != nil {
		return nil, err
	}
	if err := r.readLayers(); err != nil {
		return nil, err
	}
	return r.build()
}

func (r *tiledReader) check() error {
	switch r.Orientation {
	case "orthogonal":
	case "isometric", "staggered", "hexagonal", "oblique":
		return source.Errorf(r.file.pos(), "this map is %s, and only orthogonal maps can be read", r.Orientation)
	default:
		return r.file.isNot("an orthogonal Tiled map")
	}
	if r.options.Level.Value != "" {
		return source.Errorf(r.options.Level.Pos, "`level` is for LDtk projects, and %s is a Tiled map", r.file.path)
	}
	err := checkTileSize(r.TileWidth, r.TileHeight)
	if err == nil && !r.Infinite {
		err = checkSize(r.Width, r.Height)
	}
	if err != nil {
		return source.Errorf(r.file.pos(), "%v", err)
	}
	return nil
}

// flatten lists the layers of a group, and of the groups in it.
func (r *tiledReader) flatten(layers []tiledLayer, prefix string, offset gmath.Vec, depth int) error {
	if depth > maxDepth {
		return source.Errorf(r.file.pos(), "the groups are nested over the limit of %d deep", maxDepth)
	}
	for i := range layers {
		layer := &layers[i]
		kind, isLayer := layerKinds[cmp.Or(layer.XMLName.Local, layer.Type)]
		if !isLayer {
			continue
		}
		path := prefix + layer.Name
		if !r.names.spend(len(path)) {
			return source.Errorf(r.file.pos(), "the layers are too many, or their names too long")
		}
		placed := placedLayer{layer, offset.Add(gmath.Vec{X: layer.OffsetX, Y: layer.OffsetY})}
		if err := checkNumbers(placed.offset.X, placed.offset.Y); err != nil {
			return source.Errorf(r.file.pos(), "the offset of layer %.80q: %v", layer.Name, err)
		}
		index := len(r.layers)
		r.layers = append(r.layers, placed)
		r.outline = append(r.outline, outlineEntry{name: layer.Name, path: path, kind: kind})
		if kind != groupLayer {
			continue
		}
		if err := r.flatten(layer.Layers, path+"/", placed.offset, depth+1); err != nil {
			return err
		}
		r.outline[index].inside = len(r.layers) - index - 1
	}
	return nil
}

func (r *tiledReader) readLayers() error {
	walls, err := r.outline.chooseWalls(r.options.Walls, r.file.pos())
	if err != nil {
		return err
	}
	for i, layer := range r.layers {
		switch kind := r.outline[i].kind; {
		case kind == shapeLayer:
			err = r.placeObjects(layer, walls[i])
		case kind == tileLayer && (walls[i] || r.Infinite):
			err = r.readTiles(layer, walls[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// area returns the tiles that the level covers. Of an object that is no wall, only the centre and
// corners count, so that a sprite which hangs over the edge does not move the whole map.
func (r *tiledReader) area() image.Rectangle {
	if !r.Infinite {
		return image.Rect(0, 0, r.Width, r.Height)
	}
	area := r.extent
	include := func(v gmath.Vec) {
		tile := tileAt(v)
		area = area.Union(image.Rect(tile.X, tile.Y, tile.X+1, tile.Y+1))
	}
	include(gmath.Vec{})
	for _, o := range r.objects {
		include(o.shape.center())
		if o.isWall && o.shape.kind != polyline {
			bounds := o.shape.bounds()
			area = area.Union(image.Rectangle{Min: tileAt(bounds.Min), Max: image.Pt(ceil(bounds.Max.X), ceil(bounds.Max.Y))})
			continue
		}
		for _, corner := range o.shape.path() {
			include(corner)
		}
	}
	return area
}

func (r *tiledReader) build() (*Level, error) {
	area := r.area()
	if err := checkSize(area.Dx(), area.Dy()); err != nil {
		return nil, source.Errorf(r.file.pos(), "%v, counting its tiles, its objects and the tile at 0, 0", err)
	}
	level := newLevel(area.Size())
	for _, p := range r.patches {
		level.stamp(patch{p.area.Sub(area.Min), p.filled})
	}
	walls := raster{level, maxDrawn}
	for _, o := range r.objects {
		o.shape.move(gmath.Vec{X: float64(-area.Min.X), Y: float64(-area.Min.Y)})
		if o.isWall && !walls.draw(o.shape) {
			return nil, source.Errorf(o.pos, "%v", errTooManyShapes)
		}
	}
	objects, err := r.finishObjects()
	if err != nil {
		return nil, err
	}
	level.Objects = objects
	return level, nil
}
