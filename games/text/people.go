package text

import (
	"fmt"
	"regexp"
	"slices"
)

// Mention is the markup that can ping a user. Nobody, such as the house, has none.
func Mention(user string) string {
	if user == "" {
		return ""
	}
	return "<@" + user + ">"
}

// MentionAll mentions at most the given number of users, and counts the rest.
func MentionAll(users []string, most int) string {
	if len(users) == 0 {
		return "nobody yet"
	}
	var names []string
	for _, user := range users[:min(most, len(users))] {
		names = append(names, Mention(user))
	}
	if len(users) > most {
		names = append(names, fmt.Sprintf("%d more", len(users)-most))
	}
	return List(names, "and")
}

var mention = regexp.MustCompile(`<@(\w+)>`)

// Mentioned returns the user of each mention in a text.
func Mentioned(text string) (users []string) {
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		users = append(users, match[1])
	}
	return users
}

// Name names a user who is not being pinged. A mention would often show as a
// number then, so it is used only if they have no known name.
func Name(user, name string) string {
	if name = OneLine(name); name != "" {
		return Escape(name)
	}
	return Mention(user)
}

// FillNames puts names in place of the mentions that do not ping. If that takes
// the text past the room that it has, long names are cut to their mention's size.
func FillNames(text string, room int, nameOf func(user string) string, pinged []string) string {
	fill := func(cut bool) string {
		return mention.ReplaceAllStringFunc(text, func(mark string) string {
			user := mark[2 : len(mark)-1]
			if slices.Contains(pinged, user) {
				return mark
			}
			name := []rune(nameOf(user))
			named := Name(user, string(name))
			for n := len(name) - 1; cut && n >= 0 && Length(named) > Length(mark); n-- {
				named = Name(user, string(name[:n])+"…")
			}
			return named
		})
	}
	if whole := fill(false); Length(whole) <= max(Length(text), room) {
		return whole
	}
	return fill(true)
}
