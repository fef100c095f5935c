package level

import (
	"cmp"
	"encoding/xml"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// These types are Tiled's files, in both XML and JSON.

type tiledMap struct {
	Orientation string       `xml:"orientation,attr" json:"orientation"`
	Width       int          `xml:"width,attr" json:"width"`
	Height      int          `xml:"height,attr" json:"height"`
	TileWidth   int          `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  int          `xml:"tileheight,attr" json:"tileheight"`
	Infinite    bool         `xml:"infinite,attr" json:"infinite"`
	Tilesets    []tileset    `xml:"tileset" json:"tilesets"`
	Layers      []tiledLayer `xml:",any" json:"layers"` // one list keeps the order of the different elements
}

type tiledLayer struct {
	XMLName xml.Name                `json:"-"`
	Type    string                  `xml:"-" json:"type"`
	Name    string                  `xml:"name,attr" json:"name"`
	Width   int                     `xml:"width,attr" json:"width"`
	Height  int                     `xml:"height,attr" json:"height"`
	OffsetX float64                 `xml:"offsetx,attr" json:"offsetx"`
	OffsetY float64                 `xml:"offsety,attr" json:"offsety"`
	Data    tileData                `xml:"data" json:"data"`
	Objects objectList[tiledObject] `xml:"object" json:"objects"`
	Layers  []tiledLayer            `xml:",any" json:"layers"`

	// XML has these in Data.
	Encoding    string  `xml:"-" json:"encoding"`
	Compression string  `xml:"-" json:"compression"`
	Chunks      []chunk `xml:"-" json:"chunks"`
}

// layerKinds has both XML's elements and JSON's types.
var layerKinds = map[string]layerKind{
	"layer":       tileLayer,
	"tilelayer":   tileLayer,
	"objectgroup": shapeLayer,
	"group":       groupLayer,
	"imagelayer":  otherLayer,
}

// tileData is a layer's tiles, not yet decoded.
type tileData struct {
	Encoding    string        `xml:"encoding,attr"`
	Compression string        `xml:"compression,attr"`
	Text        cellText      `xml:",chardata"`
	Tiles       []tileElement `xml:"tile"`
	Chunks      []chunk       `xml:"chunk"`
	line        int
}

func (d *tileData) UnmarshalJSON(value []byte) error { return d.Text.UnmarshalJSON(value) }

func (d *tileData) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type plain tileData
	d.line, _ = decoder.InputPos()
	return decoder.DecodeElement((*plain)(d), &start)
}

// data returns the layer's tiles, wherever its format has put them.
func (l *tiledLayer) data() tileData {
	data := l.Data
	data.Encoding = cmp.Or(data.Encoding, l.Encoding)
	data.Compression = cmp.Or(data.Compression, l.Compression)
	data.Chunks = slices.Concat(data.Chunks, l.Chunks)
	return data
}

type chunk struct {
	X      int           `xml:"x,attr" json:"x"`
	Y      int           `xml:"y,attr" json:"y"`
	Width  int           `xml:"width,attr" json:"width"`
	Height int           `xml:"height,attr" json:"height"`
	Text   cellText      `xml:",chardata" json:"data"`
	Tiles  []tileElement `xml:"tile" json:"-"`
}

type tileElement struct {
	GID uint32 `xml:"gid,attr"`
}

// cellText is CSV or base64. A JSON array of numbers is CSV in brackets.
type cellText string

func (t *cellText) UnmarshalJSON(value []byte) error {
	if value[0] != '[' {
		return decodePart(value, (*string)(t))
	}
	*t = cellText(value[1 : len(value)-1])
	return nil
}

type tiledObject struct {
	ID         int          `xml:"id,attr" json:"id"`
	Name       string       `xml:"name,attr" json:"name"`
	Type       string       `xml:"type,attr" json:"type"`
	Class      string       `xml:"class,attr" json:"class"` // Tiled 1.9's word for Type
	Template   string       `xml:"template,attr" json:"template"`
	GID        uint32       `xml:"gid,attr" json:"gid"`
	X          float64      `xml:"x,attr" json:"x"`
	Y          float64      `xml:"y,attr" json:"y"`
	Width      float64      `xml:"width,attr" json:"width"`
	Height     float64      `xml:"height,attr" json:"height"`
	Rotation   *float64     `xml:"rotation,attr" json:"rotation"` // zero overrides a template's
	Point      present      `xml:"point" json:"point"`
	Ellipse    present      `xml:"ellipse" json:"ellipse"`
	Polygon    cornerList   `xml:"polygon" json:"polygon"`
	Polyline   cornerList   `xml:"polyline" json:"polyline"`
	Properties propertyList `xml:"properties>property" json:"properties"`
	line       int
}

func (o *tiledObject) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type plain tiledObject
	o.line, _ = decoder.InputPos()
	return decoder.DecodeElement((*plain)(o), &start)
}

type corner struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type cornerList []corner

func (l *cornerList) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := decoder.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX != nil || errY != nil {
			return errors.New(`points must be pairs of numbers, as in "0,0 16,8"`)
		}
		*l = append(*l, corner{x, y})
	}
	return nil
}

type tiledProperty struct {
	Name  string `xml:"name,attr" json:"name"`
	Type  string `xml:"type,attr" json:"type"`
	Value scalar `xml:"value,attr" json:"value"`
	Lines string `xml:",chardata" json:"-"` // a string of several lines
}

type propertyList []tiledProperty

// UnmarshalJSON also reads the form from before Tiled 1.2, in which the names are keys.
func (l *propertyList) UnmarshalJSON(value []byte) error {
	if value[0] != '{' {
		return decodePart(value, (*[]tiledProperty)(l))
	}
	var values map[string]scalar
	err := decodePart(value, &values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		*l = append(*l, tiledProperty{Name: name, Value: values[name]})
	}
	return err
}
