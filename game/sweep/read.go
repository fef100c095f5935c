package sweep

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// reader reads the rows of a sweep's file, also as a spreadsheet saves it.
type reader struct {
	Columns
	path    string
	csv     *csv.Reader
	names   []string // the whole header
	seed    int
	last    [len(lastColumns)]int // where each is; 0 for one that the file lacks
	skipped int                   // lines before the header
	mark    string
}

// findHeader passes over any title, and takes the separator that makes a header of a line.
func (r *reader) findHeader(start []byte) (offset int, separator rune) {
	for line := range bytes.Lines(start) {
		for _, separator := range ",;\t" {
			fields := csv.NewReader(bytes.NewReader(line))
			fields.Comma = separator
			fields.TrimLeadingSpace = separator != '\t'
			names, _ := fields.Read() // a line that cannot be read is no header
			if r.takeHeader(names) {
				return offset + len(line), separator
			}
		}
		offset += len(line)
		r.skipped++
	}
	return 0, 0
}

func (r *reader) takeHeader(names []string) bool {
	for i := range names {
		names[i] = fromText(strings.TrimSpace(names[i]))
	}
	r.names = names
	r.seed = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, "seed") })
	if r.seed < 0 {
		return false
	}
	for i, column := range lastColumns[:rolledColumn] {
		r.last[i] = lastIndex(names, column, r.seed) // a metric may have the same name
		if r.last[i] == 0 {
			return false
		}
	}
	metricsEnd := slices.Min(r.last[:rolledColumn])
	for i := rolledColumn; i < len(lastColumns); i++ {
		r.last[i] = lastIndex(names, lastColumns[i], metricsEnd)
	}
	if r.last[rulesColumn] == 0 { // in version 1, any such column is the user's own
		clear(r.last[rolledColumn:])
	}
	r.Columns = Columns{names[:r.seed], names[r.seed+1 : metricsEnd]}
	r.mark = paramsMark(r.Params)
	return true
}

// lastIndex finds a name after a place, or returns 0.
func lastIndex(names []string, name string, after int) int {
	for i := len(names) - 1; i > after; i-- {
		if strings.EqualFold(names[i], name) {
			return i
		}
	}
	return 0
}

func newReader(path string, from io.Reader) (*reader, error) {
	const longestHeading = 1 << 20
	text := bufio.NewReaderSize(from, longestHeading)
	start, _ := text.Peek(longestHeading)                                            // the rows will meet any error again
	if !bytes.Contains(start, []byte("\n")) && bytes.Contains(start, []byte("\r")) { // Excel's "Macintosh" format
		return newReader(path, transform.NewReader(text, runes.Map(returnToNewline)))
	}
	r := &reader{path: path, csv: csv.NewReader(text)}
	offset, separator := r.findHeader(start)
	if separator == 0 {
		return nil, source.Errorf(source.Pos{File: path, Line: 1},
			"this is not a sweep's CSV, whose header has the parameters, seed, the metrics, and then %s, in that order", strings.Join(lastColumns[:], ", "))
	}
	_, err := text.Discard(offset)
	r.csv.Comma = separator
	r.csv.FieldsPerRecord = -1
	r.csv.TrimLeadingSpace = separator != '\t'
	return r, err
}

// place returns that of the row that was last read.
func (r *reader) place() source.Pos {
	line, _ := r.csv.FieldPos(0)
	return source.Pos{File: r.path, Line: r.skipped + 1 + line}
}

// next returns io.EOF after the last row.
func (r *reader) next() (row Row, from origin, err error) {
	for {
		cells, err := r.csv.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return row, from, source.Errorf(source.Pos{File: r.path, Line: r.skipped + 1 + bad.Line}, "%v", bad.Err)
		} else if errors.Is(err, io.EOF) {
			return row, from, err
		} else if err != nil {
			return row, from, source.Errorf(source.Pos{File: r.path}, "%v", err)
		}
		for i := range cells {
			cells[i] = fromText(strings.TrimSpace(cells[i]))
		}
		repeatsHeader := len(cells) > r.seed && strings.EqualFold(cells[r.seed], "seed") // as when shards are joined by cat
		if repeatsHeader && slices.EqualFunc(cells, r.names, strings.EqualFold) || !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			continue
		}
		row, from, err = r.parse(cells)
		if err != nil {
			return row, from, source.Errorf(r.place(), "%v", err)
		}
		return row, from, nil
	}
}

// plain undoes what a locale does to a number. One that puts semicolons between cells has decimal commas.
func (r *reader) plain(cell string) string {
	number := strings.ReplaceAll(norm.NFKC.String(cell), "−", "-")
	if r.csv.Comma == ';' {
		number = strings.Replace(number, ",", ".", 1)
	}
	if _, err := strconv.ParseFloat(number, 64); err != nil {
		return cell
	}
	return number
}

func (r *reader) parse(cells []string) (row Row, from origin, err error) {
	if want := slices.Max(r.last[:]) + 1; len(cells) < want {
		return row, from, fmt.Errorf("this row has %d cells, and needs %d; if a sweep was killed, run it again to finish its file", len(cells), want)
	}
	if len(cells) > len(r.names) && strings.Join(cells[len(r.names):], "") != "" {
		return row, from, fmt.Errorf("this row is damaged: it has %d cells, and the header names %d", len(cells), len(r.names))
	}
	cellsOf := rowReader{reader: r, cells: cells}
	row = cellsOf.row()
	from, row.Run = cellsOf.origin()
	switch check := r.last[checkColumn]; {
	case cellsOf.err != nil:
		err = cellsOf.err
	case !strings.HasSuffix(from.id, r.mark):
		err = errors.New("the columns before seed are not this sweep's parameters, or the row is damaged; one may have been moved, renamed, added or removed")
	case row.Run%from.shards != from.shard:
		err = fmt.Errorf("this row is damaged: run %d is not one of shard %d/%d", row.Run, from.shard, from.shards)
	case check != 0 && !from.check(&row).agrees(cells[check]):
		err = errors.New("this row is damaged: its cells do not match its check. If you have edited or rounded them on purpose, delete the column check")
	}
	return row, from, err
}

// settle writes a row's parameters as a sweep does, since a spreadsheet may have made 2.00E+02
// of 200. A word among numbers, or the reverse, is a slip.
func (r *reader) settle(row *Row, first []ai.Value) ([]ai.Value, error) {
	isNumber := func(v ai.Value) bool { return v.Kind == ai.Int || v.Kind == ai.Float }
	for i, cell := range row.Values {
		value, err := ai.ParseValue(cell)
		if i == len(first) {
			first = append(first, value)
		}
		if err == nil && isNumber(value) != isNumber(first[i]) {
			err = fmt.Errorf("%s is not of the same sort as %s, in the first row", cell, first[i])
		}
		if err != nil {
			return nil, source.Errorf(r.place(), "under %s: %v", r.Params[i], err)
		}
		row.Values[i] = valueText(value)
	}
	return first, nil
}

func returnToNewline(r rune) rune {
	if r == '\r' {
		return '\n'
	}
	return r
}
