package xmlbind

import (
	"encoding/json"

	"edgaretl/etl/table"
)

// section is a part of a document on its way into a JSON column. Attributes
// become "@name", a name that repeats becomes an array, and text beside
// either becomes "#text". Values stay strings, as filed.
type section struct {
	text  string
	parts map[string][]*section
}

func (s *section) add(name string) *section {
	if s.parts == nil {
		s.parts = map[string][]*section{}
	}
	part := &section{}
	s.parts[name] = append(s.parts[name], part)
	return part
}

func (s *section) json() table.JSON {
	if s.text == "" && s.parts == nil {
		return ""
	}
	encoded, _ := json.Marshal(s.value()) // strings, slices and maps always encode
	return table.JSON(encoded)
}

func (s *section) value() any {
	if s.parts == nil {
		return s.text
	}
	object := make(map[string]any, len(s.parts)+1)
	if s.text != "" {
		object["#text"] = s.text
	}
	for name, parts := range s.parts {
		values := make([]any, len(parts))
		for i, part := range parts {
			values[i] = part.value()
		}
		if object[name] = values; len(values) == 1 {
			object[name] = values[0]
		}
	}
	return object
}
