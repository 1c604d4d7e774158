package yamlconf

import (
	"encoding/json"
	"errors"
	"slices"

	"turnkeeper/games"
)

// OptionsOf returns all a game's options by name, with their values.
func OptionsOf(game games.Game) map[string]json.RawMessage {
	var options map[string]json.RawMessage
	if extended, ok := game.(games.Extended); ok {
		_ = json.Unmarshal(extended.LaterOptions(), &options) // an object, by the contract
	}
	_ = json.Unmarshal(game.Options(), &options) // an object, by the contract
	return options
}

// Configure lays some of a section's entries over a game's options. A key that is
// no option is answered with the nearest of the known paths.
func Configure(game games.Game, section Entry, entries []Entry, known []string) (games.Game, error) {
	var err error
	options := map[string]any{}
	for _, e := range entries {
		if _, ok := OptionsOf(game)[e.Name]; !ok {
			return nil, e.Unknown(known)
		}
		if e.Blank() {
			continue
		}
		if options[e.Name], err = e.option(); err != nil {
			return nil, err
		}
	}
	object, err := json.Marshal(options)
	if err != nil {
		return nil, err
	}
	game, err = game.Configure(object)
	if fault, ok := errors.AsType[*games.OptionError](err); ok {
		return nil, section.at(fault.Path).Errorf("%s", fault.Problem)
	}
	return game, err
}

// at follows a path of keys as far as the file has them. A fault may lie in a
// key that was left out, and then its section's line is the best there is.
func (e Entry) at(path []string) Entry {
	for _, name := range path {
		entries, _ := e.Entries() // a list or a single value has none
		if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == name }); i >= 0 {
			e = entries[i]
		} else {
			e.Path += "." + name
		}
	}
	return e
}
