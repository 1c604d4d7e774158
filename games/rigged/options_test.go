package rigged

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestOptionsInForce(t *testing.T) {
	for _, test := range []struct {
		layers []string
		want   string
	}{
		{[]string{`{"squares": 20}`}, `"springs":[10,17],`},
		{[]string{`{"squares": 24}`}, `"springs":[10,17],`},
		{[]string{`{"squares": 20}`}, `"coins":{"12":15,"14":25,"15":20,"19":15,"5":10,"7":15,"9":20},`},
		{[]string{`{"squares": 20}`, `{"squares": 40}`}, `"springs":[10,17,24,31],`},
		{[]string{`{"springs": []}`, `{"outer_wheel": true}`}, `"springs":[],`},
		{[]string{`{"coins": {}}`}, `"coins":{},`},
		{[]string{`{"wheel": {"SKULL": 2, "5": 3, " +7": 1, "-5": 1, "9": 0}}`}, `"wheel":{"+5":3,"+7":1,"-5":1,"skull":2}`},
		{[]string{`{"prices": {"Thievery": 7, "switch": 1, "DEATH": 1}}`}, `"thievery_wheel":[0,3,14]`},
		{[]string{`{"thievery_wheel": [1]}`, `{"prices": {"thievery": 7, "switch": 1, "death": 1}}`}, `"thievery_wheel":[1]`},
	} {
		g := New()
		for _, options := range test.layers {
			g = gametest.Configure(t, g, options)
		}
		if got := string(g.Options()); !strings.Contains(got, test.want) {
			t.Errorf("%s gives %s, want %s", test.layers, got, test.want)
		}
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for options, want := range map[string]string{
		`{"squares": 16}`:                       "squares: must be a multiple of 4",
		`{"squares": 42}`:                       "squares: must be a multiple of 4",
		`{"squares": 84}`:                       "squares: must be a multiple of 4",
		`{"wheel": {}}`:                         "wheel: needs at least one wedge that moves forward",
		`{"wheel": {"0": 1}}`:                   "wheel: needs at least one wedge that moves forward",
		`{"starting_coins": -1}`:                "starting_coins: must be a whole number from 0 to 10000",
		`{"starting_coins": 10001}`:             "starting_coins: must be a whole number from 0 to 10000",
		`{"wheel": {"skull": 1, "-5": 1}}`:      "wheel: needs at least one wedge that moves forward",
		`{"wheel": {"skull": 1, "5": 60}}`:      "wheel: has 61 wedges",
		`{"wheel": {"+0": 1, "0": 1}}`:          "wheel.0: 0 is given twice",
		`{"wheel": {"bones": 1}}`:               "wheel.bones: a wedge is skull, or a number",
		`{"wheel": {"101": 1}}`:                 "wheel.101: a wedge is skull, or a number of steps from -100 to +100",
		`{"wheel": {"5": -1}}`:                  "wheel.5: must be a whole number from 0 to 60",
		`{"wheel": {"5": null}}`:                "wheel.5: must be a whole number",
		`{"wheel": {"+5": 1, "5": 1}}`:          "wheel.5: +5 is given twice",
		`{"prices": {"switch": 0}}`:             "prices.switch: must be a whole number from 1",
		`{"prices": {"thievery": 5}}`:           "prices: switch is missing",
		`{"prices": {"bribe": 5}}`:              "prices.bribe: no such sabotage",
		`{"thievery_wheel": []}`:                "thievery_wheel: must have from 1",
		`{"thievery_wheel": [0, -1]}`:           "thievery_wheel: each amount must be from 0",
		`{"springs": [0]}`:                      "springs: square 0 is outside 1 to 39",
		`{"springs": [20], "squares": 20}`:      "springs: square 20 is outside 1 to 19",
		`{"springs": [3, 3]}`:                   "springs: square 3 is given twice",
		`{"springs": [5]}`:                      "springs: square 5 also has coins",
		`{"coins": {"10": 5}}`:                  "coins.10: this square also has a spring",
		`{"coins": {"3": 5}, "springs": [3]}`:   "coins.3: this square also has a spring",
		`{"coins": {"40": 5}}`:                  "coins.40: this square is outside 1 to 39",
		`{"coins": {"0": 5}}`:                   "coins.0: this square is outside",
		`{"coins": {"3": 0}}`:                   "coins.3: must be a whole number from 1",
		`{"coins": {"three": 5}}`:               "coins.three: must be the number of a square",
		`{"coins": {"03": 5, "3": 5}}`:          "coins.3: 3 is given twice",
		`{"outer_wheel": 2, "wheel": {"5": 1}}`: "outer_wheel: must be true or false",
	} {
		_, err := New().Configure(json.RawMessage(options))
		if fault, ok := errors.AsType[*games.OptionError](err); !ok || !strings.HasPrefix(fault.Error(), want) {
			t.Errorf("%s gives %v, want %s", options, err, want)
		}
	}
}
