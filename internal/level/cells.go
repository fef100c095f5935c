package level

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// idBits are the bits of Tiled's number for a tile that do not flip or turn it.
const idBits = 1<<28 - 1

const bytesPerTile = 4

var errTooLong = errors.New("the data has more tiles than the layer's size allows")

func checkCount(got, want int) error {
	switch {
	case got > want:
		return errTooLong
	case got < want:
		return fmt.Errorf("the data has %d tiles, and the layer's size needs %d", got, want)
	}
	return nil
}

// csvCells reads numbers with commas between them.
func csvCells(text string, count int) ([]bool, error) {
	text = strings.TrimSuffix(strings.TrimSpace(text), ",")
	if text == "" {
		return nil, checkCount(0, count)
	}
	if err := checkCount(strings.Count(text, ",")+1, count); err != nil {
		return nil, err
	}
	filled := make([]bool, 0, count)
	for field := range strings.SplitSeq(text, ",") {
		id, err := strconv.ParseUint(strings.TrimSpace(field), 10, 32)
		if err != nil {
			return nil, fmt.Errorf("item %d of the data is not a tile's number", len(filled)+1)
		}
		filled = append(filled, id&idBits != 0)
	}
	return filled, nil
}

// unpacker reads base64 layers. It keeps its memory from one chunk to the next.
type unpacker struct {
	buffer []byte
	zstd   *zstd.Decoder
}

func (u *unpacker) cells(text, compression string, count int) ([]bool, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, errors.New("the data is not base64")
	}
	ids, err := u.expand(packed, compression, count*bytesPerTile)
	if err != nil {
		return nil, err
	}
	if len(ids) > count*bytesPerTile {
		return nil, errTooLong
	}
	if err := checkCount(len(ids)/bytesPerTile, count); err != nil {
		return nil, err
	}
	filled := make([]bool, count)
	for i := range filled {
		filled[i] = binary.LittleEndian.Uint32(ids[i*bytesPerTile:])&idBits != 0
	}
	return filled, nil
}

// expand stops one byte past the expected size, which is enough to tell that there is too much.
func (u *unpacker) expand(packed []byte, compression string, size int) ([]byte, error) {
	if compression == "" {
		return packed, nil
	}
	limit := size + 1
	u.buffer = slices.Grow(u.buffer, limit)
	room := u.buffer[:0:limit]
	var ids []byte
	var err error
	switch compression {
	case "gzip":
		ids, err = inflate(gzip.NewReader, packed, room)
	case "zlib":
		ids, err = inflate(zlib.NewReader, packed, room)
	case "zstd":
		ids, err = u.expandZstd(packed, room)
	default:
		return nil, fmt.Errorf("unknown compression %.40q; expected gzip, zlib or zstd", compression)
	}
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, errTooLong
	case err != nil:
		return nil, fmt.Errorf("the %s data is damaged or too long: %w", compression, err) // zstd cannot always tell which
	}
	return ids, nil
}

// inflate does without io.ReadFull, which cannot tell short data from a stream that is cut off.
func inflate[R io.Reader](open func(io.Reader) (R, error), packed, room []byte) ([]byte, error) {
	stream, err := open(bytes.NewReader(packed))
	for err == nil && len(room) < cap(room) {
		var n int
		n, err = stream.Read(room[len(room):cap(room)])
		room = room[:len(room)+n]
	}
	if errors.Is(err, io.EOF) {
		return room, nil
	}
	return room, err
}

// expandZstd decodes in one piece, since a stream would allocate whatever window the data asks for.
func (u *unpacker) expandZstd(packed, room []byte) ([]byte, error) {
	if u.zstd == nil {
		decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
		if err != nil {
			return nil, err
		}
		u.zstd = decoder // without a stream it starts no goroutine, and needs no closing
	}
	return u.zstd.DecodeAll(packed, room)
}
