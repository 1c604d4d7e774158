package spheres

import "turnkeeper/games"

func (g *game) Vocabulary() games.Vocabulary {
	spheres := [][]string{{"A", "1"}, {"B", "2"}, {"C", "3"}, {"D", "4"}, {"E", "5"}}
	return games.Vocabulary{
		Forms: []games.Form{{
			Pattern: "pick __",
			Blanks: []games.Blank{
				{Values: [][]string{
					{"R", "red"}, {"G", "green"}, {"B", "blue"},
					{"U", "uv", "ultraviolet", "ultra violet", "ultra", "violet", "purple"},
				}},
				{Min: 1, Max: seatsPerSector},
			},
			VerbOptional: true,
			NamesSeat:    true,
		}, {
			Pattern: "open _ _",
			Blanks: []games.Blank{
				{Values: spheres, Labels: []string{"main", "primary", "first"}},
				{Values: spheres, Labels: []string{"backup", "back up", "secondary", "second", "spare", "reserve", "fallback"}, Optional: true},
			},
			VerbOptional: true,
		}, {
			Pattern:      "golden _",
			Verbs:        []string{"gold", "open"},
			Blanks:       []games.Blank{{Min: 1, Max: len(g.goldens)}},
			VerbOptional: true,
		}},
		Filler: []string{"open", "opening", "sphere", "spheres", "orb", "ball", "letter", "seat", "sector", "player"},
		// "bc" is because, and "u2" is you too.
		Everyday: []string{"be", "ad", "bc", "da", "de", "ed", "b4", "u2"},
	}
}
