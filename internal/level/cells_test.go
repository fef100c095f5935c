package level

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

var compressions = []string{"", "gzip", "zlib", "zstd"}

func pack(compression string, data []byte) string {
	var packed bytes.Buffer
	var writer io.WriteCloser
	switch compression {
	case "gzip":
		writer, _ = gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	case "zlib":
		writer, _ = zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	case "zstd":
		writer, _ = zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedFastest))
	default:
		return base64.StdEncoding.EncodeToString(data)
	}
	_, _ = writer.Write(data) // a buffer cannot fail
	_ = writer.Close()
	return pack("", packed.Bytes())
}

func packedLayer(compression, data string) string {
	return `<layer name="walls"><data encoding="base64" compression="` + compression + `">` + "\n  " + data + "\n </data></layer>"
}

// encodings returns a map in every form. The infinite ones have a single chunk.
func encodings(columns, rows int, ids []uint32) []sample {
	var samples []sample
	add := func(encoding, compression, inXML, inJSON string) {
		layer := fmt.Sprintf(`<layer name="walls"><data encoding=%q compression=%q>`, encoding, compression)
		chunk := fmt.Sprintf(`<chunk width="%d" height="%d">%s</chunk>`, columns, rows, inXML)
		head := fmt.Sprintf(`{"type":"tilelayer","name":"walls","encoding":%q,"compression":%q,`, encoding, compression)
		chunks := fmt.Sprintf(`"chunks":[{"width":%d,"height":%d,"data":%s}]}`, columns, rows, inJSON)
		samples = append(samples,
			sample{text: tmx(columns, rows, layer+inXML+"</data></layer>")},
			sample{text: infinite(layer + chunk + "</data></layer>")},
			sample{path: "a.tmj", text: tmj(columns, rows, head+`"data":`+inJSON+"}")},
			sample{path: "a.json", text: `{"infinite":true,` + tmj(0, 0, head+chunks)[1:]})
	}
	var numbers, elements []string
	var raw []byte
	for _, id := range ids {
		numbers = append(numbers, fmt.Sprint(id))
		elements = append(elements, fmt.Sprintf(`<tile gid="%d"/>`, id))
		raw = binary.LittleEndian.AppendUint32(raw, id)
	}
	csv := strings.Join(numbers, ",\n")
	add("", "", strings.Join(elements, ""), "["+csv+"]")
	add("csv", "", csv, "["+csv+"]")
	for _, compression := range compressions {
		data := pack(compression, raw)
		add("base64", compression, data, `"`+strings.ReplaceAll(data, "/", `\/`)+`"`)
	}
	return samples
}

func TestEncodingsAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		want := &Level{Columns: 1 + random.IntN(20), Rows: 1 + random.IntN(20)}
		ids := make([]uint32, want.Columns*want.Rows)
		for i := range ids {
			wall := random.IntN(2) == 0 || i == len(ids)-1 // the last gives an infinite map its size
			ids[i] = random.Uint32N(16) << 28
			if wall {
				ids[i] |= 1 << random.IntN(28)
			}
			want.Walls = append(want.Walls, wall)
		}
		for _, s := range encodings(want.Columns, want.Rows, ids) {
			if got := drawing(s.mustRead(t)); got != drawing(want) {
				t.Fatalf("got %s, want %s from %s", got, drawing(want), s.text)
			}
		}
	}
}

func TestBadPackedData(t *testing.T) {
	for _, compression := range compressions {
		layer := func(size int) string {
			return tmx(2, 1, packedLayer(compression, pack(compression, make([]byte, size))))
		}
		checkErrors(t, []sample{
			{name: "short " + compression, text: layer(7), want: "has 1 tiles"},
			{name: "long " + compression, text: layer(9), want: "more tiles than"},
		})
		if compression == "" {
			continue
		}
		whole, _ := base64.StdEncoding.DecodeString(pack(compression, make([]byte, 8)))
		checkErrors(t, []sample{
			{name: "cut " + compression, text: tmx(2, 1, packedLayer(compression, pack("", whole[:len(whole)-2]))), want: "data is damaged"},
			{name: "junk " + compression, text: tmx(2, 1, packedLayer(compression, "AAAAAAAAAAAAAAAA")), want: "data is damaged"},
		})
	}
}

func TestBombsAreNotExpanded(t *testing.T) {
	zeros := make([]byte, 16<<20)
	// A zstd frame with a window of 512 MB, and one block of 100,000 zeros.
	wide := pack("", []byte{0x28, 0xb5, 0x2f, 0xfd, 0, 19 << 3, 0x03, 0x35, 0x0c, 0})
	layers := []string{packedLayer("zstd", wide)}
	for _, compression := range compressions[1:] {
		layers = append(layers, packedLayer(compression, pack(compression, zeros)))
	}
	for _, layer := range layers {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		checkErrors(t, []sample{{name: "bomb", text: tmx(10, 10, layer), want: "more tiles than"}})
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 4<<20 {
			t.Errorf("%.70s took %d bytes", layer, used)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("<group>", depth) + strings.Repeat("</group>", depth) }
	emptyLayer := `{"__identifier":"Walls","__type":"Tiles","__gridSize":1,"__cWid":4096,"__cHei":4096}`
	zigzag := `<polyline points="` + strings.Repeat("0,0 0,40960 ", 2500) + `"/>`
	checkErrors(t, []sample{
		{name: "deep", text: tmx(1, 1, nested(200)), want: "nested over the limit"},
		{name: "very deep", text: tmx(1, 1, nested(20_000)), want: "a.tmx:1: the XML is nested too deeply"},
		{name: "very deep JSON", path: "a.tmj", text: strings.Repeat(`{"layers":[`, 20_000), want: "nested too deeply"},
		{name: "names", want: "names too long", text: tmx(1, 1,
			`<group name="`+strings.Repeat("a", 10_000)+`">`+strings.Repeat("<layer/>", 1000)+"</group>")},
		{name: "objects", path: "a.tmj", text: tmj(1, 1, `{"objects":[{}`+strings.Repeat(",{}", maxObjects)+"]}"), want: "limit of 1000000 objects"},
		{name: "XML objects", text: objectMap(strings.Repeat("<object/>", maxObjects+1)), want: "limit of 1000000 objects"},
		{name: "layers", path: "a.ldtk", text: project(emptyLayer + strings.Repeat(","+emptyLayer, 4)), want: "tiles in all"},
		{name: "chunks", want: "tiles in all", text: infinite(csvLayer("walls", strings.Repeat(`<chunk width="4096" height="4096"/>`, 5)))},
		{name: "shapes", text: tmx(1, 4096, wallShapes("<object>"+zigzag+"</object>")), want: "too many or too large"},
		{name: "copies", text: objectMap(strings.Repeat(`<object template="t.tx"/>`, 1000)), want: "corners and properties in all",
			files: map[string]string{"t.tx": "<template><object>" + zigzag + "</object></template>"}},
	})
}
