package config

import (
	"strings"
	"testing"
)

func TestErrorsNameTheFileLineKeyAndCause(t *testing.T) {
	const ladders = "games:\n spheres:\n  ladders:\n   green: &x [1, 2, 3, 4, 5]\n   blue: *x\n   ultraviolet: *x\n"
	for text, want := range map[string]string{
		"\nclocks:\n  player_dedline: 1h":       "line 3: clocks.player_dedline: no such key; did you mean clocks.player_deadline?",
		"clocks:\n  deadline: 1h":               "line 2: clocks.deadline: no such key; did you mean clocks.player_deadline?",
		"clocks:\nlast_call: no":                "line 2: last_call: no such key; did you mean clocks.last_call?",
		"clock:\n  last_call: no":               "line 1: clock: no such key; did you mean clocks?",
		"log:\n  colour: red":                   "line 2: log.colour: no such key; the keys here are format, level",
		"rigged: {}":                            "line 1: rigged: no such key; did you mean games.rigged?",
		"games:\n  riged: {}":                   "line 2: games.riged: no such key; did you mean games.rigged?",
		"games:\n  rigged:\n    outerwheel: on": "line 3: games.rigged.outerwheel: no such key; did you mean games.rigged.outer_wheel?",
		"clocks.last_call: no":                  "line 1: a key is a short name",

		"log: {}\nLOG: {}":                    "line 2: log: is given twice, first on line 1",
		"games:\n doomsday:\n piecepack:":     "line 3: games.piecepack: is given twice, first on line 2",
		"log: {}\n---\ndatabase: x":           "line 3: follows a `---`",
		"clocks:\n  last_call:no":             "line 1: clocks: must hold lines of the form `key: value`",
		"database: [a]":                       "line 1: database: must be a single value",
		"clocks:\n\tlast_call: no":            "line 2: found character that cannot start any token; indent with spaces rather than tabs",
		"backups:\n  schedule: @daily":        "line 2: found character that cannot start any token; indent with spaces rather than tabs, put a value that starts with @",
		"\ndatabase: \"C:\\data\"":            "line 2: found unknown escape character; put a path with backslashes in single quotes",
		"# caf\xe9 au lait\n":                 "invalid trailing UTF-8 octet; save the file as plain text in UTF-8",
		"clocks: {player_deadline: 24}":       "line 1: clocks.player_deadline: every number needs a unit; try 36h",
		"clocks: {contender_prod: 999ms}":     "line 1: clocks.contender_prod: must be from 1 second to 365 days",
		"clocks: {contender_pause: 366d}":     "line 1: clocks.contender_pause: must be from 1 second to 365 days",
		"clocks: {last_call: maybe}":          "line 1: clocks.last_call: must be true or false",
		"clocks: {missed_deadlines: -1}":      "line 1: clocks.missed_deadlines: must be a whole number from 0",
		"limits: {people_per_table: 1.000}":   "line 1: limits.people_per_table: must be a whole number from 1",
		"backups: {keep: 0}":                  "line 1: backups.keep: must be a whole number from 1",
		"backups: {schedule: TZ=UTC}":         `line 1: backups.schedule: must be "@daily"`,
		"backups: {schedule: 0 0 30 2 *}":     "line 1: backups.schedule: names a day that never comes",
		"database: ~/my.db":                   "line 1: database: only a shell knows what ~ stands for",
		"discord: {api_url: example.org/api}": "line 1: discord.api_url: must be an address",
		"monitor: {listen: 9090}":             "line 1: monitor.listen: must be a host and a port",
		"log: {format: xml}":                  "line 1: log.format: must be one of json, text",

		ladders:                                   "line 3: games.spheres.ladders: red is missing",
		ladders + "   Red: [5, 4, 3, 2, 1]":       "line 7: games.spheres.ladders.red: amounts must rise",
		ladders + "   red: [1, 2, 3, 4,000]":      "line 7: games.spheres.ladders.red: between brackets a comma ends a value",
		ladders + "   red: [1, 2, 3, 4,500]":      "line 7: games.spheres.ladders.red: between brackets a comma ends a value",
		ladders + "   red: [1, 2, 3, 4, 5.000]":   "line 7: games.spheres.ladders.red.5: a dot in a number can be read two ways",
		"games: {rigged: {coins: {5: 1,000}}}":    "line 1: games.rigged.coins.000: between brackets a comma ends a value",
		"games: {rigged: {coins: {5: }}}":         "line 1: games.rigged.coins.5: has no value",
		"games: {rigged: {springs: &x [*x]}}":     "line 1: is nested more deeply than the limit of 16 levels, or is an alias inside its own anchor",
		"games:\n piecepack:\n  neutrals: plenty": "line 3: games.doomsday.neutrals: must be true or false",
	} {
		if _, err := load(t, text, ""); err == nil || !strings.Contains(err.Error(), "my.yaml: "+want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("clocks: {player_deadline: 1d 12h, last_call: no}\nbackups: {schedule: '30 4 * * *'}")
	f.Add("games:\n rigged:\n  squares: 20\n  wheel: {skull: 1, +5: 3}\n  springs: &s [3,4]\n  thievery_wheel: *s")
	f.Fuzz(func(t *testing.T, text string) {
		c := Defaults(allGames())
		if c.read([]byte(text)) != nil {
			return
		}
		// A table stores its options, and must be able to read them back.
		for i, game := range allGames() {
			if _, err := game.Configure(c.Games[i].Options()); err != nil {
				t.Fatalf("%q gives options that do not load again: %v", text, err)
			}
		}
	})
}
