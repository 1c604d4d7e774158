package spheres

import "turnkeeper/games"

func (g *game) Vocabulary() games.Vocabulary {
	spheres := [][]string{
		{"A", "1", "alpha", "alfa"}, {"B", "2", "bravo"}, {"C", "3", "charlie", "middle"}, {"D", "4", "delta"}, {"E", "5", "echo", "last"},
	}
	return games.Vocabulary{
		Forms: []games.Form{{
			Pattern: "pick __",
			Blanks: []games.Blank{
				{Values: [][]string{
					{"R", "red"}, {"G", "green"}, {"B", "blue"},
					{"U", "uv", "ultraviolet", "ultra violet", "ultra", "violet", "purple"},
				}},
				{Min: 1, Max: seatsPerSector, Values: [][]string{{"3", "middle"}, {"5", "last"}}},
			},
			VerbOptional: true,
			NamesSeat:    true,
		}, {
			Pattern: "open _ _",
			Blanks: []games.Blank{
				{Values: spheres, Labels: []string{"main", "primary", "first"}},
				{Values: spheres, Labels: secondLabels(), Optional: true},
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
		Everyday: []string{"be", "ad", "bc", "da", "de", "ed", "b4", "u2", "middle", "last", "echo", "charlie"},
	}
}

// secondLabels are the ways to say which sphere is the second. Some quote its rule.
func secondLabels() []string {
	labels := []string{"backup", "back up", "secondary", "second", "spare", "reserve", "fallback", "alternate", "alt"}
	for _, lead := range []string{"after", "if its", "if it is", "if thats", "if it holds", "if it has", "if i get", "in case of", "in case its", "in case it holds"} {
		labels = append(labels, lead+" a 4", lead+" the 4", lead+" a four", lead+" the four")
	}
	return labels
}
