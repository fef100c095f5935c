package terrain

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/source"
)

var headerLine = regexp.MustCompile(`(?i)^(type|height|width|map)\b\s*(\S*)$`)

// Mark is a floor tile that a letter of a legend stands on.
type Mark struct {
	Letter byte
	Spot
}

// Parse reads tiles: rows of . for floor and # for wall, or a Moving AI map, in which
// . G S and E are floor and W is water. The text begins at the given place. No error quotes the text,
// which may be a file that is not a map.
func Parse(text string, start source.Pos) (tiles []Tile, columns int, err error) {
	tiles, columns, _, err = ParseMarked(text, start, "")
	return tiles, columns, err
}

// ParseMarked is [Parse] for a map in which some more letters are floor.
func ParseMarked(text string, start source.Pos, letters string) (tiles []Tile, columns int, marks []Mark, err error) {
	place := func(line, column int) source.Pos {
		return source.Pos{File: start.File, Line: start.Line + line, Column: start.Column + column}
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	floor, wall := ".", "#"
	declared := map[string]int{}
	rows := 0
	for i, line := range lines {
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		line = strings.TrimSpace(line)
		if header := headerLine.FindStringSubmatch(line[:min(len(line), 40)]); header != nil && rows == 0 {
			floor = ".GSE"
			wall = "@OTW#"
			declared[strings.ToLower(header[1])], _ = strconv.Atoi(header[2]) // a bad size then matches nothing
			continue
		}
		if line == "" {
			continue
		}
		if bad := strings.IndexFunc(line, func(r rune) bool { return !strings.ContainsRune(floor+wall+letters, r) }); bad >= 0 {
			return nil, 0, nil, source.Errorf(place(i, indent+bad), "this is not a tile; floor is %s and wall is %s", spaced(floor+letters), spaced(wall))
		}
		rows++
		if rows == 1 {
			columns = len(line)
		}
		if columns > MaxTiles || rows > MaxTiles {
			return nil, 0, nil, source.Errorf(place(i, 0), "the map is over the limit of %d x %d tiles", MaxTiles, MaxTiles)
		}
		if len(line) != columns {
			return nil, 0, nil, source.Errorf(place(i, indent), "this row has %d tiles, and the first has %d", len(line), columns)
		}
		for column := range columns {
			tile := tileOf(line[column])
			if strings.IndexByte(letters, line[column]) >= 0 {
				tile = Floor
				marks = append(marks, Mark{line[column], Spot{column, rows - 1}})
			}
			tiles = append(tiles, tile)
		}
	}
	switch {
	case rows == 0:
		return nil, 0, nil, source.Errorf(start, "the map has no tiles")
	case len(declared) > 0 && (declared["width"] != columns || declared["height"] != rows):
		return nil, 0, nil, source.Errorf(start, "the header gives a width of %d and a height of %d, and the map has %d and %d",
			declared["width"], declared["height"], columns, rows)
	}
	return tiles, columns, marks, nil
}

func spaced(letters string) string { return source.Either(strings.Split(letters, "")) }

func tileOf(letter byte) Tile {
	switch letter {
	case '.', 'G', 'S', 'E':
		return Floor
	case 'W':
		return Water
	}
	return Wall
}
