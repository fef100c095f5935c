package level

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai/source"
)

type template struct {
	object  tiledObject
	palette palette
}

func (r *tiledReader) loadTemplate(name string, at source.Pos) (*template, error) {
	path := beside(r.file.path, name)
	if loaded, ok := r.templates[path]; ok {
		return loaded, nil
	}
	f, err := r.options.open(path)
	if err != nil {
		return nil, source.Errorf(at, "cannot read the template %s: %v", path, err)
	}
	var content struct {
		Tileset tileset      `xml:"tileset" json:"tileset"`
		Object  *tiledObject `xml:"object" json:"object"`
	}
	if err := f.decodeTiled("template", &content); err != nil {
		return nil, err
	}
	switch {
	case content.Object == nil:
		return nil, f.isNot("a Tiled template: it has no object")
	case content.Object.Template != "":
		return nil, source.Errorf(f.atLine(content.Object.line), "a template cannot use a template")
	}
	r.templates[path] = &template{*content.Object, newPalette(path, []tileset{content.Tileset})}
	return r.templates[path], nil
}

// inherit fills in what an object does not set itself. As in Tiled, an empty name or size is not set.
func (o *tiledObject) inherit(base tiledObject) {
	o.Name = cmp.Or(o.Name, base.Name)
	o.Class = cmp.Or(o.Class, o.Type, base.Class, base.Type)
	o.GID = cmp.Or(o.GID, base.GID)
	o.Width = cmp.Or(o.Width, base.Width)
	o.Height = cmp.Or(o.Height, base.Height)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	if !o.Point && !o.Ellipse && len(o.Polygon)+len(o.Polyline) == 0 {
		o.Point = base.Point
		o.Ellipse = base.Ellipse
		o.Polygon = base.Polygon
		o.Polyline = base.Polyline
	}
	o.Properties = slices.Concat(base.Properties, o.Properties)
}

// merged returns each name once, where it first comes and with its last value.
func (l propertyList) merged() propertyList {
	var merged propertyList
	index := map[string]int{}
	for _, property := range l {
		if i, ok := index[property.Name]; ok {
			merged[i] = property
			continue
		}
		index[property.Name] = len(merged)
		merged = append(merged, property)
	}
	return merged
}

// cost counts a very long property as several, since each object that inherits it reads it again.
func (l propertyList) cost() int {
	const bytesEach = 256
	cost := 0
	for _, p := range l {
		cost += 1 + (len(p.Name)+len(p.Value)+len(p.Lines))/bytesEach
	}
	return cost
}
