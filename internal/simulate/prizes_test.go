package simulate

import (
	"maps"
	"testing"

	"turnkeeper/games/gametest"
	"turnkeeper/games/spheres"
)

func TestPrizesAreNamedOnlyUnderAHostsOwnWords(t *testing.T) {
	for options, want := range map[string]map[int]string{
		`{}`:                                     nil,
		`{"currency": "points"}`:                 {0: "0 points", 2000: "2,000 points"},
		`{"labels": {"red": {"2000": "a mug"}}}`: {0: "$0", 2000: "$2,000 (including a mug)"},
	} {
		if got := prizes(gametest.Configure(t, spheres.New(), options), Histogram{0: 1, 2000: 1}); !maps.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", options, got, want)
		}
	}
}
