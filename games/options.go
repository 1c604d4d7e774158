package games

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// An OptionError says which of a game's options is wrong, and why.
type OptionError struct {
	// Path leads to the value at fault, as in {"ladders", "red"}. It is empty
	// when the options as a whole are.
	Path    []string
	Problem string
}

func (e *OptionError) Error() string {
	if len(e.Path) == 0 {
		return e.Problem
	}
	return strings.Join(e.Path, ".") + ": " + e.Problem
}

// An Option is one key of a game's options, and where its value goes.
type Option struct {
	want string
	set  func(json.RawMessage) error
}

// OptionAt returns the option that replaces *value whole. want completes the
// error "must be …".
func OptionAt[T any](value *T, want string) Option {
	return Option{want: want, set: func(raw json.RawMessage) error {
		var fresh T
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&fresh); err != nil {
			return err
		}
		*value = fresh
		return nil
	}}
}

// ReadOptions sets the options that a JSON object gives, and leaves the rest.
// A null counts as not given.
func ReadOptions(object json.RawMessage, known map[string]Option) error {
	var given map[string]json.RawMessage
	if len(object) > 0 && json.Unmarshal(object, &given) != nil {
		return &OptionError{Problem: "options must be keys with values"}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		option, ok := known[key]
		if !ok {
			keys := strings.Join(slices.Sorted(maps.Keys(known)), ", ")
			return &OptionError{Path: []string{key}, Problem: fmt.Sprintf("no such option; this game has %s", keys)}
		}
		if string(given[key]) != "null" && option.set(given[key]) != nil {
			return &OptionError{Path: []string{key}, Problem: "must be " + option.want}
		}
	}
	return nil
}
