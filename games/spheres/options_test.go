package spheres

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestOptionsAreLaidOverEachOther(t *testing.T) {
	g := gametest.Configure(t, New(), `{"golden": {"RED": 1, "Green": 2, " blue ": 3, "UltraViolet": 30}}`)
	g = gametest.Configure(t, g, `{"share_seats": true, "ladders": null}`)
	want := defaultOptions()
	want.golden, want.shareSeats = [sectors]int{1, 2, 3, 30}, true
	if !reflect.DeepEqual(g.(*game).options, want) || !g.Info().ShareSeats {
		t.Errorf("the options are %s", g.Options())
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for options, want := range map[string]string{
		`{"golden": 4}`:                                                "golden: must be the four sectors",
		`{"golden": {}}`:                                               "golden: red is missing",
		`{"golden": {"red": 1}}`:                                       "golden: green is missing",
		`{"golden": {"Red": 0}}`:                                       "golden.Red: must be a whole number from 1 to 30",
		`{"golden": {"red": 31}}`:                                      "golden.red: must be a whole number",
		`{"golden": {"red": 1.5}}`:                                     "golden.red: must be a whole number",
		`{"golden": {"pink": 1}}`:                                      "golden.pink: no such sector",
		`{"golden": {"Red": 1, "red": 2}}`:                             "golden.red: red is given twice",
		`{"ladders": {"blue": [1, 2, 3, 4]}}`:                          "ladders.blue: must be a list of five",
		`{"ladders": {"blue": [1, 2, 3, 4, 5, 6]}}`:                    "ladders.blue: must be a list of five",
		`{"ladders": {"blue": [1, 2, 2, 4, 5]}}`:                       "ladders.blue: amounts must rise, but 2 follows 2",
		`{"ladders": {"blue": [0, 2, 3, 4, 5]}}`:                       "ladders.blue: each amount must be from $1",
		`{"ladders": {"blue": [1, 2, 3, 4, 1000000001]}}`:              "ladders.blue: each amount must be from $1 to $1,000,000,000",
		`{"ladders": {"blue": ["1,000", 2000, 3000, 4, 5]}}`:           "ladders.blue: must be a list of five whole amounts without separators",
		`{"currency": 5}`:                                              "currency: must be a sign or a word",
		`{"currency": "a/b/c"}`:                                        "currency: must be a sign or a word",
		`{"currency": " \u202e\u200d"}`:                                "currency: must not be blank",
		`{"currency": "000"}`:                                          "currency: must have no digits",
		`{"currency": "*******"}`:                                      "currency: must be at most 12 characters",
		`{"labels": {"red": ["a mug"]}}`:                               "labels.red: must be amounts with their labels",
		`{"labels": {"red": {"2,000": "a mug"}}}`:                      "labels.red.2,000: must be an amount on the ladder",
		`{"labels": {"red": {"1": "a mug"}}}`:                          "labels.red.1: the red ladder has no such amount; it has [2000 3000",
		`{"labels": {"red": {"2000": 7}}}`:                             "labels.red.2000: must be text",
		`{"labels": {"red": {"2000": "a mug with a very long name"}}}`: "labels.red.2000: must be at most 24 characters",
		`{"share_seats": "often"}`:                                     "share_seats: must be true or false",
	} {
		_, err := New().Configure(json.RawMessage(options))
		if fault, ok := errors.AsType[*games.OptionError](err); !ok || !strings.HasPrefix(fault.Error(), want) {
			t.Errorf("%s gives %v, want %s", options, err, want)
		}
	}
}
