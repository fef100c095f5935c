package own

import (
	"maps"
	"reflect"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/digest"
)

// HashOf sums up a value for [Game.Hash]: its numbers and texts, exported or not, through slices, maps and
// pointers. It passes over functions, channels, and Arena's own crowds, programs and handles.
func HashOf[T any](value T) uint64 {
	h := hasher{followed: map[uintptr]bool{}}
	h.add(reflect.ValueOf(&value).Elem())
	return uint64(h.Digest)
}

type hasher struct {
	digest.Digest
	followed map[uintptr]bool // the pointers that have been followed
}

func (h *hasher) add(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanFloat():
		h.Add(digest.Bits(v.Float()))
	case v.CanInt():
		h.Add(uint64(v.Int()))
	case v.CanUint():
		h.Add(v.Uint())
	case kind == reflect.Bool && v.Bool():
		h.Add(1)
	case kind == reflect.String:
		h.Add(xxh3.HashString(v.String()))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			h.add(v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		h.Add(uint64(v.Len()))
		for i := range v.Len() {
			h.add(v.Index(i))
		}
	case kind == reflect.Map:
		h.addMap(v)
	case kind == reflect.Interface && !v.IsNil():
		h.add(v.Elem())
	case kind == reflect.Pointer && !v.IsNil() && !isArenas(v.Type().Elem()) && !h.followed[v.Pointer()]:
		h.followed[v.Pointer()] = true
		h.Add(1)
		h.add(v.Elem())
	default:
		h.Add(0)
	}
}

// addMap gives the same in any order, so what one entry has followed is not known to the next.
func (h *hasher) addMap(v reflect.Value) {
	sum := uint64(v.Len())
	for key, value := range v.Seq2() {
		entry := hasher{followed: maps.Clone(h.followed)}
		entry.add(key)
		entry.add(value)
		sum += uint64(entry.Digest)
	}
	h.Add(sum)
}

func isArenas(t reflect.Type) bool {
	front := reflect.TypeFor[ai.Crowd]().PkgPath()
	isTool := t.PkgPath() == front || strings.HasPrefix(t.PkgPath(), front+"/") || t == reflect.TypeFor[Setup]()
	return isTool && t.Kind() == reflect.Struct
}
