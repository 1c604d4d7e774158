package slash

import (
	"regexp"
	"slices"
	"strings"

	"turnkeeper/bot/internal/standin"
)

// A Name is that of a user, a role or a channel.
type Name struct {
	Kind     standin.OptionType
	ID, Text string
}

// Everyone names the role that all members have.
const Everyone = "everyone"

func (n Name) typed() string {
	if n.Kind == standin.ChannelOption {
		return "#" + n.Text
	}
	return "@" + n.Text
}

func (n Name) mention() string {
	switch {
	case n.Kind == standin.RoleOption && n.Text == Everyone:
		return n.typed()
	case n.Kind == standin.ChannelOption:
		return "<#" + n.ID + ">"
	case n.Kind == standin.RoleOption:
		return "<@&" + n.ID + ">"
	}
	return "<@" + n.ID + ">"
}

// Names are all that can be mentioned.
type Names []Name

func (all Names) of(kind standin.OptionType) Names {
	return slices.DeleteFunc(slices.Clone(all), func(n Name) bool { return n.Kind != kind })
}

// Code, escapes, links and addresses are matched too, so as to be passed over whole.
var mentionable = regexp.MustCompile("(?s)```.*?```|`[^`]+`|" + `\\.|https?://\S+|[\pL\pN]*[@#][\pL\pN]+(?:[-_][\pL\pN]+)*`)

// Link turns each @name and #name into a mention, as Discord's app does on sending.
func (all Names) Link(text string) string {
	return mentionable.ReplaceAllStringFunc(text, func(typed string) string {
		for _, n := range all {
			if strings.EqualFold(typed, n.typed()) {
				return n.mention()
			}
		}
		return typed
	})
}

// Unlink undoes [Names.Link], for editing.
func (all Names) Unlink(text string) string {
	for _, n := range all {
		text = strings.ReplaceAll(text, n.mention(), n.typed())
	}
	return text
}
