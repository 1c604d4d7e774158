package yamlconf

import (
	"slices"
	"strings"
)

// Unknown returns the error for a key that is none of the known paths. It
// offers the nearest, even from another section, since a wrong indent is as
// common as a wrong letter.
func (e Entry) Unknown(known []string) error {
	section, _ := splitPath(e.Path)
	var siblings []string
	nearest, least := "", 2*(len(e.Name)/3+1)
	for _, path := range known {
		in, name := splitPath(path)
		cost := 2 * distance(e.Name, name)
		if slices.Contains(strings.Split(name, "_"), e.Name) {
			cost = min(cost, 2)
		}
		if in == section {
			siblings = append(siblings, name)
			cost--
		}
		if cost < least {
			nearest, least = path, cost
		}
	}
	if nearest == "" {
		return e.Errorf("no such key; the keys here are %s", strings.Join(siblings, ", "))
	}
	return e.Errorf("no such key; did you mean %s?", nearest)
}

func splitPath(path string) (section, name string) {
	dot := strings.LastIndex(path, ".")
	return path[:max(dot, 0)], path[dot+1:]
}

// distance is the fewest letters to add, drop or change to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
