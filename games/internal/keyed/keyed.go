// Package keyed reads the options that hold keys with values, such as a price
// for each sabotage, and refuses a bad one by its key.
package keyed

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnkeeper/games"
)

// Given is such an option, as yet unread. It is nil if it was left out.
type Given map[string]json.RawMessage

// A Reader returns the meaning of a key or a value, or else its problem.
type Reader[From, To any] func(From) (meaning To, problem string)

// Refuse returns the error for the value at a path.
func Refuse(problem string, path ...string) error {
	return &games.OptionError{Path: path, Problem: problem}
}

// Read reads each key, in lower case, and its value.
func Read[K comparable, V any](option string, given Given, readKey Reader[string, K], readValue Reader[json.RawMessage, V]) (map[K]V, error) {
	return ReadAt([]string{option}, given, readKey, readValue)
}

// ReadAt is [Read] for keys that lie deeper within an option.
func ReadAt[K comparable, V any](path []string, given Given, readKey Reader[string, K], readValue Reader[json.RawMessage, V]) (map[K]V, error) {
	values := map[K]V{}
	for _, text := range slices.Sorted(maps.Keys(given)) {
		at := append(slices.Clone(path), text)
		key, problem := readKey(strings.ToLower(strings.TrimSpace(text)))
		if problem != "" {
			return nil, Refuse(problem, at...)
		}
		if _, twice := values[key]; twice {
			return nil, Refuse(fmt.Sprintf("%v is given twice", key), at...)
		}
		values[key], problem = readValue(given[text])
		if problem != "" {
			return nil, Refuse(problem, at...)
		}
	}
	return values, nil
}

// GivesAll reports whether a JSON object has a value for each of the keys.
func GivesAll(object json.RawMessage, keys ...string) bool {
	var given map[string]any
	return json.Unmarshal(object, &given) == nil && !slices.ContainsFunc(keys, func(key string) bool { return given[key] == nil })
}

// Whole reads a whole number from least to most.
func Whole(least, most int) Reader[json.RawMessage, int] {
	return func(raw json.RawMessage) (int, string) {
		var n *int
		if json.Unmarshal(raw, &n) != nil || n == nil || *n < least || *n > most {
			return 0, fmt.Sprintf("must be a whole number from %d to %d", least, most)
		}
		return *n, ""
	}
}
