package standin

// Discord's component types.
const (
	typeRow = 1
	Button  = 2
	Menu    = 3
)

const styleLink = 5

// A Row holds up to five buttons, or one menu.
type Row struct {
	Type       int         `json:"type"`
	ID         int         `json:"id,omitempty"`
	Components []Component `json:"components"`
}

// A Component is a button or a menu, in Discord's own JSON.
type Component struct {
	Type     int    `json:"type"` // Button or Menu
	ID       int    `json:"id,omitempty"`
	CustomID string `json:"custom_id,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`

	// Only buttons have these.
	Label string `json:"label,omitempty"`
	Style int    `json:"style,omitempty"` // 1 primary, 2 plain, 3 success, 4 danger, 5 link
	Emoji *Emoji `json:"emoji,omitempty"`
	URL   string `json:"url,omitempty"`

	// Only menus have these.
	Placeholder string       `json:"placeholder,omitempty"`
	Options     []MenuOption `json:"options,omitempty"`
	MinValues   *int         `json:"min_values,omitempty"`
	MaxValues   *int         `json:"max_values,omitempty"`
}

// A MenuOption is one entry of a menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// An Emoji decorates a button or a menu's entry.
type Emoji struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name,omitempty"`
	Animated bool   `json:"animated,omitempty"`
}

func checkRows(f *form, rows []Row) {
	f.count("components", len(rows), 0, 5)
	used := map[string]bool{}
	for _, row := range rows {
		f.require(row.Type == typeRow, "a component of type %d is outside any row", row.Type)
		f.count("a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			switch c.Type {
			case Button:
				c.checkButton(f)
			case Menu:
				f.require(len(row.Components) == 1, "a menu shares its row")
				c.checkMenu(f)
			default:
				f.require(false, "a row holds a component of type %d", c.Type)
			}
			if c.Style != styleLink {
				f.text("custom_id", c.CustomID, 1, 100)
				f.require(!used[c.CustomID], "custom_id %q is used twice", c.CustomID)
				used[c.CustomID] = true
			}
		}
	}
}

func (c Component) checkButton(f *form) {
	f.require(c.Style >= 1 && c.Style <= styleLink, "a button has style %d", c.Style)
	f.text("a button's label", c.Label, 0, 80)
	f.require(c.Label != "" || c.Emoji != nil, "a button has neither label nor emoji")
	f.require(c.Placeholder == "" && c.Options == nil, "a button has a menu's fields")
	c.Emoji.check(f)
	if c.Style == styleLink {
		f.text("a button's url", c.URL, 1, 512)
		f.require(c.CustomID == "", "a link button has a custom_id")
	} else {
		f.require(c.URL == "", "a button that is no link has a url")
	}
}

func (c Component) checkMenu(f *form) {
	f.text("a menu's placeholder", c.Placeholder, 0, 150)
	f.count("a menu's options", len(c.Options), 1, 25)
	f.require(c.Label == "" && c.Style == 0 && c.URL == "", "a menu has a button's fields")
	least, most := 1, 1
	if c.MinValues != nil {
		least = *c.MinValues
	}
	if c.MaxValues != nil {
		most = *c.MaxValues
	}
	f.require(least >= 0 && max(least, 1) <= most && most <= len(c.Options), "a menu of %d options takes %d to %d", len(c.Options), least, most)
	used := map[string]bool{}
	for _, o := range c.Options {
		f.text("a menu option's label", o.Label, 1, 100)
		f.text("a menu option's value", o.Value, 1, 100)
		f.text("a menu option's description", o.Description, 0, 100)
		f.require(!used[o.Value], "a menu has the value %q twice", o.Value)
		used[o.Value] = true
		o.Emoji.check(f)
	}
}

func (e *Emoji) check(f *form) {
	f.require(e == nil || e.Name != "" || e.ID != "", "an emoji is empty")
}
