package discord

// A Message is something to say. Nobody outside Ping is ever notified by it.
type Message struct {
	Text    string
	Ping    []string // user ids, which must also be mentioned in Text
	Embed   *Embed
	Rows    []Row
	Files   []File
	ReplyTo uint64 // sent all the same if that message is gone
	Nonce   string // makes a repeat within a few minutes harmless

	NoPreviews bool // of links
	Silent     bool // a ping leaves its badge, and brings no push or desktop notification
}

// An Embed is a box of text under a message. People who have link previews off do not see it.
type Embed struct {
	Title, Text string
}

// A Row is up to five buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// A Button comes back as an [Interaction] with its ID.
type Button struct {
	ID, Label string
	Style     Style
	URL       string // makes it a link, which has no ID or Style, and does not come back
}

// A Style is a button's colour.
type Style int

// The styles of button.
const (
	Plain Style = iota
	Primary
	Danger
)

// A Menu comes back as an [Interaction] with its ID and the Value chosen.
type Menu struct {
	ID, Placeholder string
	Choices         []Choice
}

// A Choice is an entry of a menu, of autocomplete, or of a command's option.
type Choice struct {
	Label, Value string
}

// A File is an attachment.
type File struct {
	Name, Alt string
	Data      []byte
}
