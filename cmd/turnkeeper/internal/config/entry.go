package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An entry is a key or a list item of the file, with its place.
type entry struct {
	name  string // the key in its plain spelling, or the item's number
	path  string // "clocks.last_call"
	line  int
	value *yaml.Node
}

func (e entry) errorf(format string, args ...any) error {
	where := fmt.Sprintf("line %d", e.line)
	if e.path != "" {
		where += ": " + e.path
	}
	return fmt.Errorf("%s: %w", where, fmt.Errorf(format, args...))
}

func (e entry) text() string { return strings.TrimSpace(e.value.Value) }

// blank reports whether the key was left without a value, which keeps its default.
func (e entry) blank() bool {
	return e.value.Kind == yaml.ScalarNode && (e.value.Tag == "!!null" || e.text() == "")
}

func (e entry) child(name string, line int, value *yaml.Node) entry {
	if value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	return entry{name: name, path: strings.TrimPrefix(e.path+"."+name, "."), line: line, value: value}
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

// entries returns the keys that are indented under this one.
func (e entry) entries() ([]entry, error) {
	if e.blank() {
		return nil, nil
	}
	if e.value.Kind != yaml.MappingNode {
		return nil, e.errorf("must hold lines of the form `key: value`, with a space after the colon")
	}
	var entries []entry
	lines := map[string]int{}
	for i := 0; i < len(e.value.Content); i += 2 {
		key := e.value.Content[i]
		at := entry{path: e.path, line: key.Line}
		switch {
		case key.Tag == "!!merge":
			return nil, at.errorf("`<<` is not supported; write the keys out, or give an alias as a key's whole value")
		case key.Kind != yaml.ScalarNode || !keyShape.MatchString(key.Value):
			return nil, at.errorf("a key is a short name followed by a colon and a space, indented under its section rather than joined to it by a dot")
		}
		child := e.child(plain(key.Value), key.Line, e.value.Content[i+1])
		if first, ok := lines[child.name]; ok {
			return nil, child.twice(first)
		}
		lines[child.name] = child.line
		entries = append(entries, child)
	}
	return entries, nil
}

func (e entry) twice(firstLine int) error {
	return e.errorf("is given twice, first on line %d", firstLine)
}

// document returns the whole file as an entry without a name.
func document(data []byte) (entry, error) {
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" ")) // as pasted from a web page
	root := entry{value: &yaml.Node{Kind: yaml.ScalarNode}}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return entry{}, syntaxError(err)
		}
		if err := new(extent).add(node.Content[0], 0); err != nil {
			return entry{}, err
		}
		next := entry{line: node.Content[0].Line, value: node.Content[0]}
		if root.blank() {
			root = next
		} else if !next.blank() {
			return entry{}, next.errorf("follows a `---`, which starts a second document; remove that line")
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
