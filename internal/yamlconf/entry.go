// Package yamlconf reads settings that people write in YAML: the config file and
// a server's presets. An error gives the line and the key, and never a value.
package yamlconf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An Entry is a key or a list item of the file, with its place.
type Entry struct {
	Name  string // the key in its plain spelling, or the item's number
	Path  string // "clocks.last_call"
	Line  int
	Value *yaml.Node
}

// Errorf returns an error that begins with the entry's line and path.
func (e Entry) Errorf(format string, args ...any) error {
	where := fmt.Sprintf("line %d", e.Line)
	if e.Path != "" {
		where += ": " + e.Path
	}
	return fmt.Errorf("%s: %w", where, fmt.Errorf(format, args...))
}

// Text returns a single value as it was written.
func (e Entry) Text() string { return strings.TrimSpace(e.Value.Value) }

// Blank reports whether the key was left without a value, which keeps its default.
func (e Entry) Blank() bool {
	return e.Value.Kind == yaml.ScalarNode && (e.Value.Tag == "!!null" || e.Text() == "")
}

func (e Entry) child(name string, line int, value *yaml.Node) Entry {
	if value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	return Entry{Name: name, Path: strings.TrimPrefix(e.Path+"."+name, "."), Line: line, Value: value}
}

var (
	// A key is named in errors only if it matches, as no token does.
	keyShape = regexp.MustCompile(`^[\pL\pN_ !+−-]{1,32}$`)
	wordGap  = regexp.MustCompile(`(\pL)[ -]+`)
)

// plain gives one spelling to "Last Call", "last-call" and "last_call".
func plain(key string) string {
	key = strings.ReplaceAll(strings.TrimSpace(key), "−", "-")
	return wordGap.ReplaceAllString(strings.ToLower(key), "${1}_")
}

// Entries returns the keys that are indented under this one.
func (e Entry) Entries() ([]Entry, error) {
	if e.Blank() {
		return nil, nil
	}
	if e.Value.Kind != yaml.MappingNode {
		return nil, e.Errorf("must hold lines of the form `key: value`, with a space after the colon")
	}
	var entries []Entry
	lines := map[string]int{}
	for i := 0; i < len(e.Value.Content); i += 2 {
		key := e.Value.Content[i]
		at := Entry{Path: e.Path, Line: key.Line}
		switch {
		case key.Tag == "!!merge":
			return nil, at.Errorf("`<<` is not supported; write the keys out, or give an alias as a key's whole value")
		case key.Kind != yaml.ScalarNode || !keyShape.MatchString(key.Value):
			return nil, at.Errorf("a key is a short name followed by a colon and a space, indented under its section rather than joined to it by a dot")
		}
		child := e.child(plain(key.Value), key.Line, e.Value.Content[i+1])
		if first, ok := lines[child.Name]; ok {
			return nil, child.Twice(first)
		}
		lines[child.Name] = child.Line
		entries = append(entries, child)
	}
	return entries, nil
}

// Twice returns the error for a key that was already given.
func (e Entry) Twice(firstLine int) error {
	return e.Errorf("is given twice, first on line %d", firstLine)
}

// Document returns the whole file as an entry without a name.
func Document(data []byte) (Entry, error) {
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" ")) // as pasted from a web page
	root := Entry{Value: &yaml.Node{Kind: yaml.ScalarNode}}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return Entry{}, syntaxError(err)
		}
		if err := new(extent).add(node.Content[0], 0); err != nil {
			return Entry{}, err
		}
		next := Entry{Line: node.Content[0].Line, Value: node.Content[0]}
		if root.Blank() {
			root = next
		} else if !next.Blank() {
			return Entry{}, next.Errorf("follows a `---`, which starts a second document; remove that line")
		}
	}
}

// syntaxError adds the usual cure to the parser's terse complaint.
func syntaxError(err error) error {
	complaint := strings.TrimPrefix(err.Error(), "yaml: ")
	about := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(complaint) }
	cure := "check the indentation, quotes and brackets near there, and that each key has a colon and a space"
	switch {
	case about(`anchor`): // the one complaint that quotes the file
		return errors.New("a value starts with * but names no anchor; put it in quotes")
	case about(`max depth`): // the parser's own limit is far beyond ours
		return fmt.Errorf("the file %w", errTooDeep)
	case about(`UTF-|Unicode|surrogate|control char`):
		cure = "save the file as plain text in UTF-8"
	case about(`tab char|any token|alphabetic`):
		cure = "indent with spaces rather than tabs, put a value that starts with @ or * in quotes, and leave out any ``` lines"
	case about(`escape|hexdecimal`):
		cure = "put a path with backslashes in single quotes"
	}
	return fmt.Errorf("%s; %s", complaint, cure)
}
