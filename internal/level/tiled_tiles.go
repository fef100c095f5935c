package level

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// readTiles decodes a tile layer, for its walls or to learn how far an infinite map reaches.
func (r *tiledReader) readTiles(layer placedLayer, isWall bool) error {
	data := layer.data()
	at := r.file.atLine(data.line)
	chunks := data.Chunks
	isBlank := len(data.Tiles) == 0 && strings.TrimSpace(string(data.Text)) == ""
	isWhole := len(chunks) == 0 && (!r.Infinite || !isBlank)
	if isWhole {
		chunks = []chunk{{
			Width:  cmp.Or(layer.Width, r.Width),
			Height: cmp.Or(layer.Height, r.Height),
			Text:   data.Text,
			Tiles:  data.Tiles,
		}}
	}
	for _, c := range chunks {
		// All are counted before any is decoded. A bad size has an error of its own.
		if checkSize(c.Width, c.Height) == nil && !r.tiles.spend(c.Width*c.Height) {
			return source.Errorf(at, "layer %.80q: %v", layer.Name, errTooManyTiles)
		}
	}
	shift := nearestTile(inTiles(layer.offset, r.tileSize))
	for _, c := range chunks {
		tiles, err := r.readChunk(c, data)
		switch {
		case err != nil && isWhole:
			return source.Errorf(at, "layer %.80q: %v", layer.Name, err)
		case err != nil:
			return source.Errorf(at, "layer %.80q, chunk at %d, %d: %v", layer.Name, c.X, c.Y, err)
		}
		tiles.area = tiles.area.Add(shift)
		if r.Infinite {
			r.extent = r.extent.Union(tiles.extent())
		}
		if isWall {
			r.patches = append(r.patches, tiles)
		}
	}
	return nil
}

func (r *tiledReader) readChunk(c chunk, data tileData) (patch, error) {
	if err := cmp.Or(checkSize(c.Width, c.Height), checkNumbers(float64(c.X), float64(c.Y))); err != nil {
		return patch{}, err
	}
	count := c.Width * c.Height
	tiles := patch{area: image.Rect(c.X, c.Y, c.X+c.Width, c.Y+c.Height)}
	var err error
	switch {
	case data.Encoding == "base64":
		tiles.filled, err = r.unpacker.cells(string(c.Text), data.Compression, count)
	case data.Encoding == "" && len(c.Tiles) > 0:
		tiles.filled, err = elementCells(c.Tiles, count)
	case data.Encoding == "" || data.Encoding == "csv":
		tiles.filled, err = csvCells(string(c.Text), count)
	default:
		err = fmt.Errorf("unknown encoding %.40q; expected csv or base64", data.Encoding)
	}
	return tiles, err
}

func elementCells(elements []tileElement, count int) ([]bool, error) {
	filled := make([]bool, len(elements))
	for i, element := range elements {
		filled[i] = element.GID&idBits != 0
	}
	return filled, checkCount(len(filled), count)
}
