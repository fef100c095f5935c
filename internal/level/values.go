package level

import (
	"encoding/json"
	"encoding/xml"
	"errors"
)

// decodePart decodes a piece of a JSON file. An offset into it would be taken for one into the file.
func decodePart(part []byte, into any) error {
	if len(part) == 0 {
		return nil
	}
	err := json.Unmarshal(part, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		mismatch.Offset = 0
	}
	return err
}

// present is true for an XML element that is there, or a JSON value other than false and null.
type present bool

func (p *present) UnmarshalJSON(value []byte) error {
	*p = string(value) != "false" && string(value) != "null"
	return nil
}

func (p *present) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return decoder.Skip()
}

// scalar is a JSON string, number or boolean as text. It is empty for any other value.
type scalar string

func (s *scalar) UnmarshalJSON(value []byte) error {
	switch value[0] {
	case '"':
		return decodePart(value, (*string)(s))
	case '{', '[', 'n':
		*s = ""
	default:
		*s = scalar(value)
	}
	return nil
}

// objectList refuses too many JSON objects before they fill the memory.
type objectList[T any] []T

func (l *objectList[T]) UnmarshalJSON(value []byte) error {
	var items []present
	if err := decodePart(value, &items); err != nil {
		return err
	}
	if len(items) > maxObjects {
		return errTooManyObjects
	}
	*l = make([]T, 0, len(items))
	return decodePart(value, (*[]T)(l))
}
