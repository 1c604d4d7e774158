package rigged

import "turnkeeper/games"

func (g *game) Vocabulary() games.Vocabulary {
	return games.Vocabulary{
		Forms: []games.Form{{
			Pattern: string(spinMove),
			Verbs:   []string{"spins", "spinning", "spin to win", "whirl", "the wheel", "turn the wheel", "let it rip", "let her rip", "let er rip"},
		}, {
			Pattern: "thievery _",
			Verbs: []string{
				"steal", "steals", "stealing", "rob", "robs", "robbing", "mug", "swipe", "pickpocket", "thieve", "thief", "theft", "theivery",
				"thievery against", "spin the thievery wheel", "spin thievery",
			},
			Blanks: []games.Blank{{Values: [][]string{
				{"red"}, {"orange"}, {"yellow"}, {"green"}, {"blue"}, {"purple"}, {"pink"},
				{"black and white", "black", "white", "black white", "black n white", "b and w", "b w", "bw", "bnw"},
			}}},
			NamesSeat: true,
		}, {
			Pattern: string(switchMove),
			Verbs:   []string{"switch out", "switchout", "5 switch out", "five switch out", "5 switchout", "5 switch", "five switch"},
		}, {
			Pattern: string(deathMove),
			Verbs:   []string{"deal with death", "dealing with death", "death deal"},
		}},
		Filler:    []string{"wheel", "buy", "buying", "purchase", "sabotage", "coins", "sabotage the wheel", "give it", "give the wheel"},
		Ambiguous: []string{"switch", "thief", "theft", "spinning"},
		Everyday:  []string{"death", "spins", "the wheel"},
	}
}
