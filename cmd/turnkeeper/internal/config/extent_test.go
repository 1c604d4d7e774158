package config

import (
	"fmt"
	"strings"
	"testing"
)

// multiplied nests aliases, thirty to a level. Each level is written by a format
// that takes the aliases of the level below.
func multiplied(level string) string {
	text := "games:\n rigged:\n  coins:\n   a0: &a0 {k: 1}\n"
	for i := range 5 {
		aliases := strings.Repeat(fmt.Sprintf("*a%d, ", i), 30)
		text += fmt.Sprintf("   a%d: &a%[1]d %s\n", i+1, fmt.Sprintf(level, aliases))
	}
	return text
}

func TestAFileBeyondALimitIsRefused(t *testing.T) {
	long := strings.Repeat("x", 100<<10)
	for name, c := range map[string]struct{ text, want string }{
		"aliases":          {multiplied("[%s]"), "limit of 10000 keys and values"},
		"merges":           {multiplied("{<<: [%s]}"), "limit of 10000 keys and values"},
		"a long alias":     {"games: {rigged: {springs: [&x " + long + strings.Repeat(", *x", 11) + "]}}", "limit of 1 MiB"},
		"a long comment":   {strings.Repeat("#"+long+"\n", 11), "limit of 1 MiB"},
		"a cycle":          {"games: &x {rigged: {coins: *x, wheel: *x}}", "inside its own anchor"},
		"a cycle of merge": {"log: &x {<<: *x}", "inside its own anchor"},
		"depth":            {"log: " + strings.Repeat("[", 17) + strings.Repeat("]", 17), "limit of 16 levels"},
		"great depth":      {"log: " + strings.Repeat("[", 20_000), "limit of 16 levels"},
		"any merge":        {"log: {<<: {level: warn}}", "line 1: log: `<<` is not supported"},
	} {
		if _, err := load(t, c.text, ""); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %.200v, want %q", name, err, c.want)
		}
	}
}

func TestAnAliasStandsForItsAnchor(t *testing.T) {
	const file = "clocks: {player_deadline: %s, contender_prod: %s}\ngames: {spheres: {ladders: {red: %s, green: %s, blue: %[4]s, ultraviolet: %[4]s}}}"
	const ladder = "[1, 2, 3, 4, 5]"
	got := describe(mustLoad(t, fmt.Sprintf(file, "&t 2h", "*t", "&l "+ladder, "*l")))
	if want := describe(mustLoad(t, fmt.Sprintf(file, "2h", "2h", ladder, ladder))); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
