package sweep

import (
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// rowCheck shows whether a row is as a sweep wrote it. Spreadsheets round long numbers, so
// it is a control total and not a checksum: each number adds about its logarithm, and two
// totals agree if rounding to six digits could account for the difference.
type rowCheck struct {
	total   uint32
	numbers uint32
}

func (o origin) check(row *Row) (c rowCheck) {
	var exact digest.Digest
	for _, x := range [...]int{row.Run, o.runs, o.shard, o.shards, o.rules} {
		exact.Add(uint64(x))
	}
	for _, truth := range [...]bool{row.Passed, row.Rolled, row.Error != ""} {
		exact.Add(uint64(ai.ValueOf(truth).Int))
	}
	exact.Add(row.Seed)
	exact.Add(xxh3.HashString(o.id))
	c.total = uint32(exact)
	for _, value := range row.Values {
		if x, err := strconv.ParseFloat(value, 64); err == nil {
			c.add(x)
		} else {
			c.total += uint32(xxh3.HashString(source.Word(value)))
		}
	}
	for _, x := range row.Metrics {
		c.add(x)
	}
	return c
}

// add keeps 17 bits of a number's fraction, so its last digit of six is worth under 2.
func (c *rowCheck) add(x float64) {
	c.total += uint32(digest.Bits(x) >> 35)
	c.numbers++
}

// The letter in front keeps a spreadsheet from taking it for a number.
func (c rowCheck) String() string { return "c" + strconv.FormatUint(uint64(c.total), 16) }

func (c rowCheck) agrees(cell string) bool {
	total, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(cell), "c"), 16, 32)
	slack := 2 * c.numbers
	return err == nil && uint32(total)-c.total+slack <= 2*slack
}
