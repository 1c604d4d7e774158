package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// A line is one table in a list, and what it is sorted by.
type line struct {
	words string
	at    time.Time
}

// survey makes a line, or an empty one to leave it out, of each of a server's
// tables. A quarantined one is passed with no snapshot.
func (c *Commands) survey(guild string, describe func(l store.Listing, t tables.View) line) ([]string, error) {
	open, err := c.Store.LiveTables(guild)
	var lines []line
	for _, l := range open {
		if c.Tables.Look(l.ID, func(t tables.View) error {
			lines = append(lines, describe(l, t))
			return nil
		}) != nil {
			lines = append(lines, describe(l, tables.View{}))
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.at.Compare(b.at) })
	var texts []string
	for _, l := range lines {
		if l.words != "" {
			texts = append(texts, l.words)
		}
	}
	return texts, err
}

// paginate splits lines into pages that fit two messages, with room for a heading.
func paginate(lines []string) []string {
	var pages []string
	for _, words := range lines {
		if last := len(pages) - 1; last >= 0 && text.Length(pages[last])+text.Length(words) < 2*layout.MaxText-200 {
			pages[last] += "\n- " + words
		} else {
			pages = append(pages, "- "+words)
		}
	}
	return pages
}

func listCommand() command {
	return command{
		name: "host list", help: "See every table on this server, whom it waits on, and since when", hosts: true,
		options: []discord.Option{{Name: "page", Help: "Which page of a long list", Type: discord.IntegerOption}},
		run:     (*request).list,
	}
}

// list puts tables in trouble first, then those that have waited longest.
func (r *request) list() error {
	lines, err := r.survey(r.Guild, func(l store.Listing, t tables.View) line {
		if t.Snapshot == nil {
			return line{words: fmt.Sprintf("<#%s>: set aside after a fault. `/host resume` tries it again, and `/host end` frees the channel.", l.Channel)}
		}
		name := "<#" + l.Channel + ">"
		if t.Obstacle() == table.Deleted {
			name += " (`" + l.Channel + "`)"
		}
		entry := line{words: fmt.Sprintf("%s, %s: %s", name, t.Title(t.Env.Game), t.Summary(t.Env.Now))}
		if !t.Suspended() {
			entry.at = cmp.Or(t.WaitingSince(), playclock.Never())
		}
		return entry
	})
	pages := paginate(lines)
	page, _ := strconv.Atoi(cmp.Or(r.Options["page"], "1")) // Discord sends only integers
	switch {
	case err != nil:
		return err
	case len(pages) == 0:
		return r.say("No table is open on this server. `/host open` opens one in the channel where you use it.")
	case page < 1 || page > len(pages):
		return refuse("`page` can be from 1 to %d.", len(pages))
	case len(pages) > 1:
		return r.say(fmt.Sprintf("### Tables\n%s\n-# Page %d of %d; see another with `page`.", pages[page-1], page, len(pages)))
	}
	return r.say("### Tables\n" + pages[0])
}
