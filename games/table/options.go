package table

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// optionsOf returns a game's options by name.
func optionsOf(game games.Game) (options map[string]json.RawMessage) {
	_ = json.Unmarshal(game.Options(), &options) // the contract makes it an object
	return options
}

// changedOptions names the options in which a game differs from its defaults.
func changedOptions(game, defaults games.Game) []string {
	if defaults == nil {
		return nil
	}
	options, usual := optionsOf(game), optionsOf(defaults)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(options)), func(name string) bool { return bytes.Equal(options[name], usual[name]) })
}

// wordOptions gives a line to each switch that is on, and one to the other changed options.
func (s *loaded) wordOptions() (lines string) {
	options, changed := optionsOf(s.game), slices.Clone(s.Changed)
	for _, sw := range s.info.Switches {
		if string(options[sw.Name]) == "true" {
			lines += "\n⚙️ **" + text.Title(spaced(sw.Name)) + "** is on. " + sw.Help + "."
			changed = slices.DeleteFunc(changed, func(name string) bool { return name == sw.Name })
		}
	}
	if len(changed) > 0 {
		lines += "\n⚙️ This server has changed the usual **" + spaced(text.List(changed, "and")) + "**: see `/game rules`."
	}
	return lines
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }
