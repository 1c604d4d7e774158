package preset

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"turnkeeper/games/span"
	"turnkeeper/store"
)

// Write returns the YAML that [Read] makes a preset from, with every key shown.
func Write(p store.Preset) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(p.Options, &document); err != nil { // JSON is YAML
		return "", err
	}
	var deadline string
	if p.Deadline > 0 {
		deadline = exactly(p.Deadline)
	}
	lines := []string{titleKey + ": " + words(p.Title), welcomeKey + ": " + words(p.Welcome), deadlineKey + ": " + deadline}
	for _, option := range pairs(document.Content[0]) {
		inner := pairs(option.value)
		if !slices.ContainsFunc(inner, func(p pair) bool { return len(p.value.Content) > 0 }) {
			lines = append(lines, option.String())
			continue
		}
		lines = append(lines, option.key+":")
		for _, part := range inner {
			lines = append(lines, "  "+part.String())
		}
	}
	return strings.Join(lines, "\n"), nil
}

// exactly words a length, or gives all its units where the words would round it.
func exactly(d time.Duration) string {
	if read, err := span.Parse(span.Format(d)); err != nil || read != d {
		return d.String()
	}
	return span.Format(d)
}

type pair struct {
	key   string
	value *yaml.Node
}

func (p pair) String() string { return p.key + ": " + flow(p.value) }

// pairs returns a mapping's keys and values. Keys that are numbers go in their
// order, which is not JSON's.
func pairs(node *yaml.Node) (list []pair) {
	if node.Kind != yaml.MappingNode {
		return nil
	}
	for two := range slices.Chunk(node.Content, 2) {
		list = append(list, pair{two[0].Value, two[1]})
	}
	number := func(p pair) int {
		n, _ := strconv.Atoi(p.key) // 0 for a word, so words keep their order
		return n
	}
	slices.SortStableFunc(list, func(a, b pair) int { return cmp.Compare(number(a), number(b)) })
	return list
}

// flow writes a value on one line, since indenting is hard on a phone.
func flow(node *yaml.Node) string {
	var items []string
	switch {
	case node.Kind == yaml.MappingNode:
		for _, p := range pairs(node) {
			items = append(items, p.String())
		}
		return "{" + strings.Join(items, ", ") + "}"
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			items = append(items, flow(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case node.Tag == "!!str":
		return words(node.Value)
	}
	return node.Value
}

var plainWords = regexp.MustCompile(`^([\pL\p{Sc}][\pL\pN ]*)?$`)

// words quotes text, unless YAML would read it as it stands.
func words(text string) string {
	if plainWords.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}
