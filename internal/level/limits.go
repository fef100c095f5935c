package level

import (
	"errors"
	"fmt"
	"math"

	"github.com/btarena/arena/internal/terrain"
)

const (
	maxTiles   = terrain.MaxTiles
	maxObjects = 1_000_000
	maxDepth   = 100 // of groups
	maxNumber  = 1e9 // so that a tile's coordinates fit in 32 bits

	// These hold for all of a level together, since a small file can ask for a lot many times over.
	maxDecoded = 4 * maxTiles * maxTiles // tiles in the layers that are read
	maxDrawn   = 8 * maxTiles * maxTiles // steps in turning shapes into tiles
	maxCopied  = 4 * maxObjects          // corners and properties, which templates multiply
	maxNamed   = 1 << 22                 // bytes in the paths of layers
)

var (
	errTooManyObjects = fmt.Errorf("the level is over the limit of %d objects", maxObjects)
	errTooLarge       = fmt.Errorf("the map is over the limit of %d x %d tiles", maxTiles, maxTiles)
	errTooManyTiles   = fmt.Errorf("the layers to read are over the limit of %d tiles in all", maxDecoded)
	errTooManyShapes  = errors.New("the wall shapes are too many or too large to turn into tiles; draw the walls in a tile layer")
	errTooManyCopies  = fmt.Errorf("the objects are over the limit of %d corners and properties in all", maxCopied)
	errBadNumber      = fmt.Errorf("a place, size or angle is not a number between -%[1]d and %[1]d", int(maxNumber))
)

// budget is how much is left of a limit.
type budget int

// spend reports whether there was enough.
func (b *budget) spend(amount int) bool {
	*b = max(*b-budget(amount), -1)
	return *b >= 0
}

func checkNumbers(numbers ...float64) error {
	for _, number := range numbers {
		if !(math.Abs(number) <= maxNumber) {
			return errBadNumber
		}
	}
	return nil
}

func checkSize(columns, rows int) error {
	switch {
	case columns < 1 || rows < 1:
		return fmt.Errorf("the size is %d x %d tiles, and must be at least 1 x 1", columns, rows)
	case columns > maxTiles || rows > maxTiles:
		return fmt.Errorf("%w: it has %d x %d", errTooLarge, columns, rows)
	}
	return nil
}

func checkTileSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > maxNumber {
		return fmt.Errorf("a tile cannot be %d x %d pixels", width, height)
	}
	return nil
}
