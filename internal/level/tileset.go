package level

import (
	"cmp"
	"encoding/xml"
	"slices"
	"sort"

	"github.com/quasilyte/gmath"
)

type tileset struct {
	FirstGID   uint32    `xml:"firstgid,attr" json:"firstgid"`
	Source     string    `xml:"source,attr" json:"source"`
	TileWidth  float64   `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight float64   `xml:"tileheight,attr" json:"tileheight"`
	Alignment  string    `xml:"objectalignment,attr" json:"objectalignment"`
	Tiles      tilesByID `xml:"tile" json:"tiles"`
	external   *tileset  // what Source holds, once it is needed
}

type tiledTile struct {
	ID         uint32       `xml:"id,attr" json:"id"`
	Type       string       `xml:"type,attr" json:"type"`
	Class      string       `xml:"class,attr" json:"class"`
	Properties propertyList `xml:"properties>property" json:"properties"`
}

type tilesByID map[uint32]tiledTile

func (t *tilesByID) add(tile tiledTile) {
	if *t == nil {
		*t = tilesByID{}
	}
	(*t)[tile.ID] = tile
}

func (t *tilesByID) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	var tile tiledTile
	err := decoder.DecodeElement(&tile, &start)
	t.add(tile)
	return err
}

// UnmarshalJSON also reads the form from before Tiled 1.2, in which the ids are keys.
func (t *tilesByID) UnmarshalJSON(value []byte) error {
	if value[0] == '{' {
		if decodePart(value, (*map[uint32]tiledTile)(t)) != nil {
			*t = nil // tilesets are never needed, and the error would quote a key
		}
		return nil
	}
	var tiles []tiledTile
	err := decodePart(value, &tiles)
	for _, tile := range tiles {
		t.add(tile)
	}
	return err
}

var pivots = map[string]gmath.Vec{
	"topleft":     {X: 0, Y: 0},
	"top":         {X: 0.5, Y: 0},
	"topright":    {X: 1, Y: 0},
	"left":        {X: 0, Y: 0.5},
	"center":      {X: 0.5, Y: 0.5},
	"right":       {X: 1, Y: 0.5},
	"bottomleft":  {X: 0, Y: 1},
	"bottom":      {X: 0.5, Y: 1},
	"bottomright": {X: 1, Y: 1},
}

// pivot returns where in a tile object its x and y are, as a fraction of its size.
func (t *tileset) pivot() gmath.Vec {
	if pivot, ok := pivots[t.Alignment]; ok {
		return pivot
	}
	return pivots["bottomleft"]
}

// palette is the tilesets that the tile numbers in one file refer to.
type palette struct {
	path     string
	tilesets []tileset // by their first number
}

func newPalette(path string, tilesets []tileset) palette {
	slices.SortStableFunc(tilesets, func(a, b tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return palette{path, tilesets}
}

// findTile returns what is known of a tile, which may be nothing.
func (r *tiledReader) findTile(p palette, gid uint32) (*tileset, tiledTile) {
	gid &= idBits
	after := sort.Search(len(p.tilesets), func(i int) bool { return p.tilesets[i].FirstGID > gid })
	if after == 0 {
		return &tileset{}, tiledTile{}
	}
	set := &p.tilesets[after-1]
	id := gid - set.FirstGID
	if set.Source != "" {
		if set.external == nil {
			set.external = r.loadTileset(beside(p.path, set.Source))
		}
		set = set.external
	}
	return set, set.Tiles[id]
}

// loadTileset gives an empty tileset for one that cannot be read, since a level can do without.
func (r *tiledReader) loadTileset(path string) *tileset {
	if set, ok := r.tilesets[path]; ok {
		return set
	}
	set := &tileset{}
	f, err := r.options.open(path)
	if err != nil || f.decodeTiled("tileset", set) != nil {
		set = &tileset{}
	}
	r.tilesets[path] = set
	return set
}
