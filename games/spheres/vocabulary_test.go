package spheres_test

import (
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/internal/posttest"
	"turnkeeper/games/spheres"
)

func TestVocabularyKnowsOtherSpellings(t *testing.T) {
	spellings := map[games.Move][]string{
		"pick R3":   {"r3", "red 3", "seat three, red sector"},
		"pick G1":   {"green one", "the first green player"},
		"pick B5":   {"blue #5"},
		"pick U2":   {"uv2", "ultra-violet 2", "ultraviolet two", "violet 2", "purple 2"},
		"open D":    {"d", "4", "the fourth orb"},
		"open B E":  {"2 5", "spare E, primary B", "ball B with E in reserve", "B, back-up E"},
		"golden 20": {"20", "open twenty", "gold sphere 20"},
	}
	posttest.Spellings(t, spheres.New(), spellings)
}

func TestEverydayWordsNeedBold(t *testing.T) {
	posttest.NeedBold(t, spheres.New(), map[string]games.Move{"be": "open B E", "bc": "open B C", "b4": "pick B4", "u2": "pick U2"})
}
