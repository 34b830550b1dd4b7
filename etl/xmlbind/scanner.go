package xmlbind

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/orisano/gosax"
	"golang.org/x/net/html/charset"
)

// MaxDepth is the deepest nesting read. EDGAR's schemas stay under 20.
const MaxDepth = 100

// maxPath bounds the names of the open elements together, since each unmapped value is stored with its path.
const maxPath = 1000

var (
	errCutOff = errors.New("the document is cut off")

	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

	declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)
)

// scanner turns gosax's tokens into elements, and adds the checks that gosax
// leaves out: tags match, there is one root, and the document is whole.
// Names arrive without their prefix, and values unescaped and trimmed.
type scanner struct {
	document []byte
	offset   int // of the present token
	source   bytes.Reader
	tokens   *gosax.Reader
	open     []tag
	text     []byte // of the open tags, end to end
	rooted   bool
}

// tag says where an open element's name is in the document, where its text starts, and how long its path is.
type tag struct{ name, nameEnd, text, path int }

func (s *scanner) scan(document []byte, to *Binder) error {
	document, err := toUTF8(document)
	if err != nil {
		return err
	}
	if s.tokens == nil {
		s.tokens = gosax.NewReaderSize(nil, 64<<10)
	}
	s.source.Reset(document)
	s.tokens.Reset(&s.source)
	s.document, s.offset, s.open, s.text, s.rooted = document, 0, s.open[:0], s.text[:0], false

	for {
		token, err := s.tokens.Event()
		if err == nil {
			switch token.Type() {
			case gosax.EventStart:
				err = s.start(token.Bytes, to)
			case gosax.EventEnd:
				err = s.end(token.Bytes, to)
			case gosax.EventText:
				err = s.characters(token.Bytes)
			case gosax.EventCData:
				err = s.cdata(token.Bytes)
			case gosax.EventEOF:
				if s.rooted && len(s.open) == 0 {
					return nil
				}
				err = errCutOff
			}
		}
		if err != nil {
			if errors.Is(err, io.EOF) {
				err = errCutOff
			}
			return fmt.Errorf("XML line %d: %w", 1+bytes.Count(document[:s.offset], []byte("\n")), err)
		}
		s.offset += len(token.Bytes)
	}
}

// toUTF8 decodes a document from the encoding that it declares.
func toUTF8(document []byte) ([]byte, error) {
	document = bytes.TrimPrefix(document, []byte("\uFEFF"))
	declaration := document[:bytes.IndexByte(document, '>')+1]
	if !bytes.Contains(declaration, []byte("encoding")) || bytes.Contains(declaration, []byte("UTF-8")) {
		return document, nil
	}
	label := declaredEncoding.FindSubmatch(declaration)
	if label == nil {
		return document, nil
	}
	decoded, err := charset.NewReaderLabel(string(label[1]), bytes.NewReader(document))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(decoded)
}

func (s *scanner) start(token []byte, to *Binder) error {
	inside, isEmpty := bytes.CutSuffix(token[len("<"):len(token)-len(">")], []byte("/"))
	name, local, attributes := cutName(inside)
	path := len("/") + len(name)
	if len(s.open) > 0 {
		path += s.open[len(s.open)-1].path
	}
	switch {
	case name == nil:
		return fmt.Errorf("%.40q is not a tag", token)
	case s.rooted && len(s.open) == 0:
		return fmt.Errorf("<%s> follows the root element", name)
	case len(s.open) == MaxDepth:
		return fmt.Errorf("elements nest more than %d deep", MaxDepth)
	case path > maxPath:
		return fmt.Errorf("the path of an element has more than %d bytes", maxPath)
	}
	s.rooted = true
	s.open = append(s.open, tag{s.offset + len("<"), s.offset + len("<") + len(name), len(s.text), path})
	if err := to.start(local); err != nil {
		return err
	}
	if len(attributes) > 0 {
		if err := s.attributes(attributes, to); err != nil {
			return fmt.Errorf("in <%s>: %w", name, err)
		}
	}
	if isEmpty {
		s.close(to)
	}
	return nil
}

func (s *scanner) attributes(rest []byte, to *Binder) error {
	for len(bytes.TrimSpace(rest)) > 0 {
		a, after, err := gosax.NextAttribute(rest)
		if err != nil {
			return err
		}
		name, local, _ := cutName(a.Key)
		if len(a.Value) < len(`""`) || name == nil {
			return fmt.Errorf("%.40q is not an attribute", rest)
		}
		value, err := gosax.Unescape(a.Value[1 : len(a.Value)-1])
		if err != nil {
			return err
		}
		if value = bytes.TrimSpace(value); len(value) > 0 && !isAboutSchema(name) {
			to.attribute(local, value)
		}
		rest = after
	}
	return nil
}

// isAboutSchema reports whether an attribute is XML's own and holds no filed value.
func isAboutSchema(name []byte) bool {
	return bytes.HasPrefix(name, []byte("xmlns")) || bytes.HasPrefix(name, []byte("xsi:"))
}

func (s *scanner) end(token []byte, to *Binder) error {
	name := token[len("</") : len(token)-1]
	if len(s.open) == 0 {
		return fmt.Errorf("</%.40s> closes nothing", name)
	}
	if want := s.name(s.open[len(s.open)-1]); !bytes.Equal(name, want) && !bytes.Equal(bytes.TrimSpace(name), want) {
		if start, _, _ := cutName(name); start == nil || bytes.IndexByte(name, '<') >= 0 {
			return fmt.Errorf("the end tag of <%s> is malformed: %.40q", want, token)
		}
		return fmt.Errorf("<%s> is closed by </%.40s>", want, name)
	}
	s.close(to)
	return nil
}

func (s *scanner) close(to *Binder) {
	last := s.open[len(s.open)-1]
	to.end(bytes.TrimSpace(s.text[last.text:]))
	s.open, s.text = s.open[:len(s.open)-1], s.text[:last.text]
}

func (s *scanner) characters(token []byte) error {
	if len(s.open) == 0 || s.open[len(s.open)-1].text == len(s.text) {
		// Mostly the indentation between elements.
		if token = trimLeadingSpace(token); len(token) == 0 {
			return nil
		}
	}
	text, err := gosax.Unescape(token)
	if err != nil {
		return err
	}
	return s.addText(text)
}

func (s *scanner) cdata(token []byte) error {
	text, ok := bytes.CutPrefix(token[:len(token)-len("]]>")], []byte("<![CDATA["))
	if !ok {
		return fmt.Errorf("%.40q is not a CDATA section", token)
	}
	return s.addText([]byte(lineEnds.Replace(string(text))))
}

func (s *scanner) addText(text []byte) error {
	if len(s.open) == 0 {
		return fmt.Errorf("%.40q stands outside the root element", text)
	}
	s.text = append(s.text, text...)
	return nil
}

func (s *scanner) name(t tag) []byte { return s.document[t.name:t.nameEnd] }

// path returns the open elements, as /root/child.
func (s *scanner) path() string {
	var path strings.Builder
	for _, t := range s.open {
		_, local, _ := cutName(s.name(t))
		path.WriteByte('/')
		path.Write(local)
	}
	return path.String()
}

func trimLeadingSpace(text []byte) []byte {
	for i, c := range text {
		if c > ' ' {
			return text[i:]
		}
	}
	return nil
}

// cutName cuts text at its first space. It returns no name for a "<" in text
// that was never escaped, as in "<5%". The local name is the part after the prefix.
func cutName(text []byte) (name, local, rest []byte) {
	if len(text) == 0 || text[0] < 'A' {
		return nil, nil, nil
	}
	start := 0
	for i, c := range text {
		switch {
		case c > '<':
		case c == ':' && start == 0:
			start = i + 1
		case c == '<':
			return nil, nil, nil
		case c == ' ' || c == '\t' || c == '\n' || c == '\r':
			return text[:i], text[start:i], text[i+1:]
		}
	}
	return text, text[start:], nil
}
