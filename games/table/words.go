package table

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games/text"
)

// mentionAll names at most the given number of users, and counts the rest.
func mentionAll(users []string, most int) string {
	if len(users) == 0 {
		return "nobody yet"
	}
	var names []string
	for _, user := range users[:min(most, len(users))] {
		names = append(names, text.Mention(user))
	}
	if len(users) > most {
		names = append(names, fmt.Sprintf("%d more", len(users)-most))
	}
	return list(names, "and")
}

func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// findName returns the index of the name that was typed in any letter case, in
// full or as the start of a word in just one name. Otherwise it returns -1.
func findName(typed string, names []string) int {
	typed = strings.ToLower(text.OneLine(strings.ReplaceAll(typed, "&", " and ")))
	found := -1
	for i, name := range names {
		name = strings.ToLower(name)
		if name == typed {
			return i
		}
		if strings.Contains(" "+name, " "+typed) {
			if found >= 0 {
				return slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, typed) })
			}
			found = i
		}
	}
	return found
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}
