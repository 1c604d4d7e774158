package standin

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

const maxContent = 2000

// A draft is what every request that writes a message has in common.
type draft struct {
	Content         given[string]    `json:"content"`
	Embeds          given[[]Embed]   `json:"embeds"`
	Rows            given[[]Row]     `json:"components"`
	Attachments     given[[]fileRef] `json:"attachments"`
	AllowedMentions *allowedMentions `json:"allowed_mentions"`
	Flags           int              `json:"flags"`
	TTS             bool             `json:"tts"`
}

// given tells a field that is missing, which an edit leaves alone, from one that
// is null, which it clears.
type given[T any] struct {
	set   bool
	value T
}

func (g *given[T]) UnmarshalJSON(data []byte) error {
	g.set = true
	return decode(data, &g.value)
}

func (g given[T]) or(old T) T {
	if g.set {
		return g.value
	}
	return old
}

// A fileRef describes the upload with its index, or keeps the attachment with its id.
type fileRef struct {
	ID   json.Number `json:"id"`
	Name string      `json:"filename"`
	Alt  string      `json:"description"`
}

// apply returns m as the draft and its uploads would leave it, if Discord would
// take that. flags are those that the route allows.
func (d *Discord) apply(m Message, dr draft, uploads []Attachment, flags int) (Message, error) {
	var f form
	f.require(dr.Flags&^flags == 0, "flags %d are not allowed here", dr.Flags&^flags)
	f.text("content", dr.Content.value, 0, maxContent)
	checkEmbeds(&f, dr.Embeds.value)
	checkRows(&f, dr.Rows.value)
	if dr.AllowedMentions != nil {
		dr.AllowedMentions.check(&f)
	}
	m.Content = strings.TrimSpace(dr.Content.or(m.Content))
	m.Embeds = dr.Embeds.or(m.Embeds)
	m.Rows = dr.Rows.or(m.Rows)
	m.Attachments = d.attach(&f, m.Attachments, dr.Attachments, uploads)
	if f.err == nil && m.Content == "" && len(m.Embeds)+len(m.Rows)+len(m.Attachments) == 0 {
		return m, bug{codeEmpty, Malformed, "it has no content, embed, component or file"}
	}
	return m, f.err
}

// attach adds uploads, whose ids are still their indexes, to those of the old
// attachments that refs keeps.
func (d *Discord) attach(f *form, old []Attachment, refs given[[]fileRef], uploads []Attachment) []Attachment {
	find := func(id string) (fileRef, bool) {
		i := slices.IndexFunc(refs.value, func(r fileRef) bool { return r.ID.String() == id })
		if i < 0 {
			return fileRef{}, false
		}
		return refs.value[i], true
	}
	var all []Attachment
	matched := 0
	for i, a := range slices.Concat(old, uploads) {
		ref, listed := find(a.ID)
		if listed {
			matched++
		}
		if i >= len(old) {
			a.ID = d.newID()
		} else if refs.set && !listed {
			continue
		}
		a.Name, a.Alt = cmp.Or(ref.Name, a.Name), cmp.Or(ref.Alt, a.Alt)
		f.text("a file's name", a.Name, 1, 1024)
		f.text("a file's description", a.Alt, 0, 1024)
		all = append(all, a)
	}
	f.require(matched == len(refs.value), "attachments lists a file that is neither uploaded nor on the message")
	f.count("attachments", len(all), 0, 10)
	return all
}

// mayCarry returns the refusal, if any, for an ordinary message's files and embeds.
func mayCarry(c *channel, p Permissions, dr draft, uploads []Attachment) error {
	if len(uploads) > 0 && c.server != nil && c.server.noUploads {
		return codeNoUploads
	}
	if len(uploads) > 0 && !p.has(AttachFiles) || len(dr.Embeds.value) > 0 && !p.has(EmbedLinks) {
		return codeNoPermission
	}
	return nil
}
