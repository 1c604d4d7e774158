package table

import (
	"slices"
	"strings"

	"turnkeeper/games/text"
)

// A directory is the people whose names are known, the freshest first.
//
// What a table stores has mentions, which an erasure can find. They become names
// only on the way out, unless they ping.
type directory []Player

// directory lists everyone whom the snapshot names.
func (t *Table) directory() directory {
	d := directory(slices.Clone(t.Queue))
	for _, p := range t.People {
		d = append(d, p.Player)
	}
	seats := t.Rematch
	if t.Match != nil {
		seats = slices.Concat(t.Match.Seats, seats)
	}
	for _, seat := range seats {
		d = append(d, seat.Player)
		if seat.Kept != nil {
			d = append(d, seat.Kept.Player)
		}
	}
	if t.Turns != nil {
		d = append(d, t.Turns.Host)
	}
	for _, h := range t.Holds {
		d = append(d, Player{User: h.By, Name: h.Name})
	}
	for _, p := range t.Posted {
		d = append(d, p.Names...)
	}
	return d
}

func (d directory) name(user string) string {
	if i := slices.IndexFunc(d, func(p Player) bool { return p.User == user && p.Name != "" }); i >= 0 {
		return d[i].Name
	}
	return ""
}

// mentioned returns those whom a text mentions, so that it can name them after they have left.
func (d directory) mentioned(words string) (found directory) {
	for _, user := range text.Mentioned(words) {
		if name := d.name(user); name != "" && found.name(user) == "" {
			found = append(found, Player{User: user, Name: name})
		}
	}
	return found
}

// fillNames puts names in place of the mentions that do not ping.
func (d directory) fillNames(words string, pinged ...string) string {
	return text.FillNames(words, maxText-recordRoom, d.name, pinged)
}

// spellMentions writes out the mentions in a person's own words, which are quoted as plain
// text. A vote for someone would otherwise be shown as their id.
func (d directory) spellMentions(words string) string {
	var pairs []string
	for _, p := range d.mentioned(words) {
		pairs = append(pairs, text.Mention(p.User), "@"+p.Name)
	}
	return strings.NewReplacer(pairs...).Replace(words)
}

// everyone lists all whom this step can have mentioned.
func (s *step) everyone() directory { return append(s.directory(), s.known...) }
