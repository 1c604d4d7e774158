package discord

import (
	"bytes"
	"mime"
	"path"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// A payload is a message on its way to Discord. discordgo's own types have no
// nonce and no alt text. In an edit, a nil list keeps what is there and an
// empty one removes it.
type payload struct {
	Content      string                       `json:"content"`
	Embeds       []discordgo.MessageEmbed     `json:"embeds,omitzero"`
	Components   []discordgo.MessageComponent `json:"components"`
	Attachments  []attachment                 `json:"attachments,omitzero"`
	Mentions     mentions                     `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags       `json:"flags,omitempty"`
	Reference    *reference                   `json:"message_reference,omitempty"`
	Nonce        string                       `json:"nonce,omitempty"`
	EnforceNonce bool                         `json:"enforce_nonce,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentions struct {
	Parse [0]string `json:"parse"` // nothing in the text pings by itself
	Users []string  `json:"users,omitempty"`
}

type reference struct {
	ID        uint64 `json:"message_id,string"`
	MustExist bool   `json:"fail_if_not_exists"`
}

// whole states every part of the message, and pings nobody.
func (m Message) whole() payload {
	p := payload{
		Content:     m.Text,
		Embeds:      []discordgo.MessageEmbed{},
		Components:  make([]discordgo.MessageComponent, len(m.Rows)),
		Attachments: make([]attachment, len(m.Files)),
	}
	if m.Embed != nil {
		p.Embeds = append(p.Embeds, discordgo.MessageEmbed{Title: m.Embed.Title, Description: m.Embed.Text})
	}
	for i, row := range m.Rows {
		p.Components[i] = row.component()
	}
	for i, f := range m.Files {
		p.Attachments[i] = attachment{ID: strconv.Itoa(i), Filename: f.Name, Description: f.Alt}
	}
	return p
}

func (m Message) private() payload {
	p := m.whole()
	p.Flags = discordgo.MessageFlagsEphemeral
	return p
}

func (m Message) public() payload {
	p := m.whole()
	p.Mentions.Users = slices.Compact(slices.Sorted(slices.Values(m.Ping))) // Discord refuses a repeated id
	p.Nonce, p.EnforceNonce = m.Nonce, m.Nonce != ""
	if m.NoPreviews {
		p.Flags = discordgo.MessageFlagsSuppressEmbeds
	}
	if m.Silent {
		p.Flags |= discordgo.MessageFlagsSuppressNotifications
	}
	if m.ReplyTo != 0 {
		p.Reference = &reference{ID: m.ReplyTo}
	}
	return p
}

// uploads returns the files, each ready to be read once.
func (m Message) uploads() []*discordgo.File {
	files := make([]*discordgo.File, len(m.Files))
	for i, f := range m.Files {
		files[i] = &discordgo.File{Name: f.Name, ContentType: mime.TypeByExtension(path.Ext(f.Name)), Reader: bytes.NewReader(f.Data)}
	}
	return files
}

var buttonStyles = [...]discordgo.ButtonStyle{
	Plain:   discordgo.SecondaryButton,
	Primary: discordgo.PrimaryButton,
	Danger:  discordgo.DangerButton,
}

func (r Row) component() discordgo.ActionsRow {
	var row discordgo.ActionsRow
	for _, b := range r.Buttons {
		button := discordgo.Button{CustomID: b.ID, Label: b.Label, Style: buttonStyles[b.Style]}
		if b.URL != "" {
			button = discordgo.Button{URL: b.URL, Label: b.Label, Style: discordgo.LinkButton}
		}
		row.Components = append(row.Components, button)
	}
	if r.Menu != nil {
		menu := discordgo.SelectMenu{CustomID: r.Menu.ID, Placeholder: r.Menu.Placeholder}
		for _, c := range r.Menu.Choices {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: c.Label, Value: c.Value})
		}
		row.Components = append(row.Components, menu)
	}
	return row
}
