package standin

// An Embed is a card under a message, in Discord's own JSON.
type Embed struct {
	Type        string       `json:"type,omitempty"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Timestamp   string       `json:"timestamp,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Image       EmbedImage   `json:"image,omitzero"`
	Thumbnail   EmbedImage   `json:"thumbnail,omitzero"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
}

// An EmbedAuthor heads an embed.
type EmbedAuthor struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	IconURL string `json:"icon_url,omitempty"`
}

// An EmbedField is a titled part of an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

// An EmbedImage may name one of the message's files, as attachment://board.png.
type EmbedImage struct {
	URL string `json:"url"`
}

// An EmbedFooter ends an embed.
type EmbedFooter struct {
	Text    string `json:"text"`
	IconURL string `json:"icon_url,omitempty"`
}

func checkEmbeds(f *form, embeds []Embed) {
	f.count("embeds", len(embeds), 0, 10)
	total := 0
	for _, e := range embeds {
		n := f.text("an embed's title", e.Title, 0, 256) +
			f.text("an embed's description", e.Description, 0, 4096) +
			f.text("an embed's author", e.Author.Name, 0, 256) +
			f.text("an embed's footer", e.Footer.Text, 0, 2048)
		f.count("an embed's fields", len(e.Fields), 0, 25)
		for _, field := range e.Fields {
			n += f.text("a field's name", field.Name, 1, 256) + f.text("a field's value", field.Value, 1, 1024)
		}
		f.require(n > 0 || e.Image.URL != "" || e.Thumbnail.URL != "", "an embed is empty")
		total += n
	}
	f.count("the text of all embeds", total, 0, 6000)
}
