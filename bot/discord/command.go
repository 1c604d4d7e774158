package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"turnkeeper/bot/discord/internal/rest"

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

// Register makes these the bot's only slash commands. Everyone sees them, in
// every server that has the bot and nowhere else.
func (c *Client) Register(ctx context.Context, commands []Command) error {
	const inServers, serverInstall = 0, 0
	type definition struct {
		discordgo.ApplicationCommand
		Contexts []int `json:"contexts"`
		Installs []int `json:"integration_types"`
	}
	body := make([]any, 0, len(commands))
	for _, command := range commands {
		body = append(body, definition{command.definition(), []int{inServers}, []int{serverInstall}})
	}
	path := "/applications/" + c.app.Load().ID + "/commands"
	err := c.call(ctx, rest.Request{Method: http.MethodPut, Path: path, Body: body})
	if codeOf(err) != codeEntryPoint {
		return err
	}

	// An application with Activities has an Entry Point command, which must stay.
	var registered []wireEntryPoint
	err = c.get(ctx, path+"?with_localizations=true", &registered)
	if err == nil {
		for _, command := range registered {
			if command.Type == entryPointCommand {
				body = append(body, command)
			}
		}
		err = c.call(ctx, rest.Request{Method: http.MethodPut, Path: path, Body: body})
	}
	if err != nil && !temporary(err) {
		return fmt.Errorf("the application's Entry Point command blocks the bot's commands; "+
			"switch Activities off in Discord's developer portal, under Activities → Settings: %w", err)
	}
	return err
}

const entryPointCommand = 4

// A wireEntryPoint is all that can be set on an Entry Point command.
type wireEntryPoint struct {
	ID           string          `json:"id"`
	Type         int             `json:"type"`
	Name         string          `json:"name"`
	Names        json.RawMessage `json:"name_localizations,omitempty"`
	Description  string          `json:"description"`
	Descriptions json.RawMessage `json:"description_localizations,omitempty"`
	Permissions  *string         `json:"default_member_permissions,omitempty"`
	Contexts     []int           `json:"contexts,omitempty"`
	Installs     []int           `json:"integration_types,omitempty"`
	NSFW         bool            `json:"nsfw,omitempty"`
	Handler      int             `json:"handler,omitempty"`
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
