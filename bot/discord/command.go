package discord

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// A Command is a slash command, which is used through its subcommands.
type Command struct {
	Name, Help  string
	Subcommands []Subcommand
}

// A Subcommand is the second word of a command.
type Subcommand struct {
	Name, Help string
	Options    []Option // the required ones first
}

// An Option is an argument of a subcommand.
type Option struct {
	Name, Help             string
	Type                   OptionType
	Required, Autocomplete bool
	Choices                []Choice
	MaxLength              int
}

// An OptionType is what Discord lets a person enter for an option.
type OptionType int

// The types of option.
const (
	TextOption OptionType = iota
	IntegerOption
	BooleanOption
	UserOption
	RoleOption
	ChannelOption // text channels and threads
)

var optionTypes = [...]discordgo.ApplicationCommandOptionType{
	TextOption:    discordgo.ApplicationCommandOptionString,
	IntegerOption: discordgo.ApplicationCommandOptionInteger,
	BooleanOption: discordgo.ApplicationCommandOptionBoolean,
	UserOption:    discordgo.ApplicationCommandOptionUser,
	RoleOption:    discordgo.ApplicationCommandOptionRole,
	ChannelOption: discordgo.ApplicationCommandOptionChannel,
}

// Register makes these the bot's only commands. Everyone sees them, in every
// server and nowhere else.
func (c *Client) Register(ctx context.Context, commands []Command) error {
	const inServers = 0
	type definition struct {
		discordgo.ApplicationCommand
		Contexts []int `json:"contexts"`
	}
	body := make([]definition, len(commands))
	for i, command := range commands {
		body[i] = definition{command.definition(), []int{inServers}}
	}
	return c.call(ctx, request{method: http.MethodPut, path: "/applications/" + c.app.Load().ID + "/commands", body: body})
}

func (c Command) definition() discordgo.ApplicationCommand {
	def := discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Help}
	for _, s := range c.Subcommands {
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: s.Name, Description: s.Help}
		for _, o := range s.Options {
			sub.Options = append(sub.Options, o.definition())
		}
		def.Options = append(def.Options, sub)
	}
	return def
}

func (o Option) definition() *discordgo.ApplicationCommandOption {
	def := &discordgo.ApplicationCommandOption{
		Type: optionTypes[o.Type], Name: o.Name, Description: o.Help,
		Required: o.Required, Autocomplete: o.Autocomplete, MaxLength: o.MaxLength,
	}
	if len(o.Choices) > 0 {
		def.Choices = o.Type.choices(o.Choices)
	}
	if o.Type == ChannelOption {
		def.ChannelTypes = []discordgo.ChannelType{
			discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews,
			discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
		}
	}
	return def
}

// choices gives the values the option's own type, as Discord demands.
func (t OptionType) choices(choices []Choice) []*discordgo.ApplicationCommandOptionChoice {
	typed := make([]*discordgo.ApplicationCommandOptionChoice, len(choices))
	for i, c := range choices {
		typed[i] = &discordgo.ApplicationCommandOptionChoice{Name: c.Label, Value: c.Value}
		if t == IntegerOption {
			typed[i].Value = json.Number(c.Value)
		}
	}
	return typed
}
