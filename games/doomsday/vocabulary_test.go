package doomsday_test

import (
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/internal/posttest"
)

func TestVocabularyKnowsOtherSpellings(t *testing.T) {
	spellings := map[games.Move][]string{
		"move E5":                    {"e5", "walk to square E-5"},
		"buy":                        {"buy it out", "buyout", "purchase the tile"},
		"bid moons 3":                {"bid 3 of moons", "bid 3 moon", "raise with my three of moons"},
		"bid suns 1":                 {"bid the ace of suns", "offer one sun"},
		"tribute arms 0":             {"tribute", "pay tribute", "tribute null arms", "tribute the zero of arms"},
		"pass":                       {"fold", "no bid"},
		"snatch":                     {"snatch it"},
		"flush crowns 5":             {"attack: flush the 5 of crowns"},
		"straight suns 1 for arms 5": {"trade ace of suns for five arms"},
		"wild moons 0":               {"wild on the null of moons"},
		"travel":                     {"attack with travel"},
	}
	posttest.Spellings(t, doomsday.New(), spellings)
}

func TestEverydayWordsNeedBold(t *testing.T) {
	posttest.NeedBold(t, doomsday.New(), map[string]games.Move{"b4": "move B4"})
}
