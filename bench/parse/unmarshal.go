package main

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"time"

	"golang.org/x/net/html/charset"

	"edgaretl/bench/internal/measure"
	"edgaretl/parquet"
)

// shape is an element or attribute as the seeds have it. The structs for
// encoding/xml are made from it, so that they take every value that edgaretl
// takes and have no idle field. They convert nothing: every value is a string.
type shape struct {
	tag              string
	parts            []*shape
	repeats, hasText bool
}

func (s *shape) part(tag string) *shape {
	if i := slices.IndexFunc(s.parts, func(p *shape) bool { return p.tag == tag }); i >= 0 {
		return s.parts[i]
	}
	s.parts = append(s.parts, &shape{tag: tag})
	return s.parts[len(s.parts)-1]
}

// learn reads up to the element's end tag.
func (s *shape) learn(tokens *xml.Decoder) error {
	seen := map[*shape]bool{}
	for {
		token, err := tokens.Token()
		switch t := token.(type) {
		case xml.StartElement:
			child := s.part(t.Name.Local)
			child.repeats, seen[child] = child.repeats || seen[child], true
			for _, a := range t.Attr {
				if a.Name.Space == "" && a.Name.Local != "xmlns" {
					child.part(a.Name.Local + ",attr")
				}
			}
			err = child.learn(tokens)
		case xml.CharData:
			s.hasText = s.hasText || len(bytes.TrimSpace(t)) > 0
		case xml.EndElement:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (s *shape) goType() reflect.Type {
	t := reflect.TypeFor[string]()
	if parts := s.parts; len(parts) > 0 {
		if s.hasText {
			parts = append(slices.Clone(parts), &shape{tag: ",chardata"})
		}
		var fields []reflect.StructField
		for i, p := range parts {
			fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: p.goType(), Tag: reflect.StructTag(fmt.Sprintf("xml:%q", p.tag))})
		}
		t = reflect.StructOf(fields)
	}
	if s.repeats {
		return reflect.SliceOf(t)
	}
	return t
}

func newDecoder(document []byte) *xml.Decoder {
	decoder := xml.NewDecoder(bytes.NewReader(document))
	decoder.CharsetReader = charset.NewReaderLabel
	return decoder
}

// structsFor returns a struct type for each root element in the filings.
func structsFor(filings [][]byte) (map[string]reflect.Type, error) {
	var top shape
	for _, filing := range filings {
		for _, document := range xmlOf(filing) {
			if err := top.learn(newDecoder(document)); !errors.Is(err, io.EOF) {
				return nil, err
			}
		}
	}
	structs := map[string]reflect.Type{}
	for _, root := range top.parts {
		structs[root.tag] = root.goType()
	}
	return structs, nil
}

// byRoot decodes a document into the struct for its root element, and drops it.
type byRoot map[string]reflect.Type

func (structs byRoot) UnmarshalXML(decoder *xml.Decoder, root xml.StartElement) error {
	return decoder.DecodeElement(reflect.New(structs[root.Name.Local]).Interface(), &root)
}

// unmarshalAll returns the CPU time that encoding/xml takes for the XML in a
// raw store. Reading the store and cutting the XML out are not counted.
func unmarshalAll(raw parquet.RawStore, structs byRoot) (cpu time.Duration, err error) {
	files, err := raw.Files()
	for _, file := range files {
		var documents [][]byte
		if err := raw.Read(file, nil, func(d *parquet.Document) error {
			documents = append(documents, xmlOf(slices.Clone(d.Body))...)
			return nil
		}); err != nil {
			return 0, err
		}
		cost, err := measure.Func(func() error {
			for _, document := range documents {
				if err := newDecoder(document).Decode(&structs); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return 0, err
		}
		cpu += cost.CPU
	}
	return cpu, err
}
