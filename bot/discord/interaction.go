package discord

import (
	"cmp"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// An InteractionKind is what a person did.
type InteractionKind int

// The kinds of interaction.
const (
	CommandUsed InteractionKind = iota
	Clicked                     // a button or a menu
	Typing                      // in an option that has autocomplete
	Submitted                   // a form
)

// An Interaction is a person addressing the bot. Discord wants an answer within
// three seconds. If the bot has given none after two, more time is asked for,
// and the methods that answer work all the same.
type Interaction struct {
	ID                          uint64
	Kind                        InteractionKind
	Guild, Channel, ChannelName string // Guild is empty in a DM

	User    User
	Roles   []string
	Manager bool // has Manage Server or Administrator

	// Missing names the permissions that the bot needs to speak here and lacks.
	// Lacking names those that it lacks and can play without.
	Missing, Lacking []string

	Command  string            // such as "game move"
	Options  map[string]string // ids, "true" or "false", decimal integers, text
	Focused  string            // the option being typed
	Users    map[string]User   // those named in Options, by id
	Channels map[string]string // the names of those in Options, by id
	Places   map[string]Place  // the command's own channel and those in Options, by id

	CustomID, Value string // Value is a menu's choice, or a form's text
	OnPrivate       bool   // the click was on a private reply

	focusedType OptionType
	responder   *responder
}

type wireInteraction struct {
	ID          uint64                    `json:"id,string"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Guild       string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Channel     wireChannel               `json:"channel"`
	Member      wireMember                `json:"member"`
	User        wireUser                  `json:"user"`
	Permissions *permissions              `json:"app_permissions,string"`
	Message     struct {
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name     string       `json:"name"`
		Options  []wireOption `json:"options"`
		Resolved wireResolved `json:"resolved"`
		CustomID string       `json:"custom_id"`
		Values   []string     `json:"values"`
		Fields   []wireLabel  `json:"components"`
	} `json:"data"`
}

type wireOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []wireOption                           `json:"options"`
}

type wireResolved struct {
	Users    map[string]wireUser    `json:"users"`
	Members  map[string]wireMember  `json:"members"`
	Channels map[string]wireChannel `json:"channels"`
}

// interaction returns nil for a kind that the bot never invites.
func (w *wireInteraction) interaction() *Interaction {
	i := &Interaction{
		ID: w.ID, Guild: w.Guild, Channel: cmp.Or(w.Channel.ID, w.ChannelID), ChannelName: w.Channel.Name,
		User:  cmp.Or(w.Member.User, w.User).user(w.Member.Nick),
		Roles: w.Member.Roles, Manager: w.Member.Permissions.allow(discordgo.PermissionManageServer),
	}
	here := w.Channel.place(w.Permissions)
	if w.Permissions != nil && w.Guild != "" {
		i.Missing, i.Lacking = here.Missing, w.Permissions.lack(discordgo.PermissionAttachFiles|discordgo.PermissionReadMessageHistory)
	}
	switch w.Type {
	case discordgo.InteractionMessageComponent:
		i.Kind, i.CustomID = Clicked, w.Data.CustomID
		i.OnPrivate = w.Message.Flags&discordgo.MessageFlagsEphemeral != 0
		if len(w.Data.Values) > 0 {
			i.Value = w.Data.Values[0]
		}
		return i
	case discordgo.InteractionModalSubmit:
		i.Kind, i.CustomID = Submitted, w.Data.CustomID
		if len(w.Data.Fields) > 0 {
			i.Value = w.Data.Fields[0].Component.Value
		}
		return i
	case discordgo.InteractionApplicationCommand:
		i.Kind = CommandUsed
	case discordgo.InteractionApplicationCommandAutocomplete:
		i.Kind = Typing
	default:
		return nil
	}
	i.Command, i.Options = w.Data.Name, map[string]string{}
	i.readOptions(w.Data.Options)
	i.readResolved(w.Data.Resolved)
	i.Places[i.Channel] = here
	return i
}

func (i *Interaction) readOptions(options []wireOption) {
	for _, o := range options {
		if o.Type == discordgo.ApplicationCommandOptionSubCommand {
			i.Command += " " + o.Name
			i.readOptions(o.Options)
			continue
		}
		var text string
		if json.Unmarshal(o.Value, &text) != nil {
			text = string(o.Value) // a number or a boolean
		}
		i.Options[o.Name] = text
		if o.Focused {
			i.Focused = o.Name
			if o.Type == discordgo.ApplicationCommandOptionInteger {
				i.focusedType = IntegerOption
			}
		}
	}
}

func (i *Interaction) readResolved(r wireResolved) {
	i.Users, i.Channels, i.Places = map[string]User{}, map[string]string{}, map[string]Place{}
	for id, u := range r.Users {
		i.Users[id] = u.user(r.Members[id].Nick)
	}
	for id, c := range r.Channels {
		i.Channels[id], i.Places[id] = c.Name, c.place(c.Permissions)
	}
}
