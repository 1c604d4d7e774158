package standin

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Command is a registered slash command, in Discord's own JSON.
type Command struct {
	ID                 string   `json:"id,omitempty"`
	Application        string   `json:"application_id,omitempty"`
	Type               int      `json:"type,omitempty"`
	Name               string   `json:"name"`
	Description        string   `json:"description"`
	Options            []Option `json:"options,omitempty"`
	DefaultPermissions *string  `json:"default_member_permissions,omitempty"`
	DMPermission       *bool    `json:"dm_permission,omitempty"`
	Contexts           []int    `json:"contexts,omitempty"` // 0 servers, 1 the bot's DMs
	IntegrationTypes   []int    `json:"integration_types,omitempty"`
	NSFW               bool     `json:"nsfw,omitempty"`
	Handler            int      `json:"handler,omitempty"` // of an Entry Point command
}

// Discord's command types.
const (
	slashCommand = 1
	entryPoint   = 4
)

// SwitchOnActivities gives the application the Entry Point command that the
// developer portal makes, which no bulk overwrite may leave out.
func (d *Discord) SwitchOnActivities() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.commands = append(slices.Clone(d.commands), Command{
		ID: d.newID(), Application: d.bot.ID, Type: entryPoint, Name: "launch", Description: "Launch an activity",
		Contexts: []int{0, 1, 2}, IntegrationTypes: []int{0, 1}, Handler: 2,
	})
}

func (c Command) isEntryPoint() bool { return c.Type == entryPoint }

// An Option is a command's argument, subcommand or group of subcommands.
type Option struct {
	Type         OptionType    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelTypes []ChannelKind `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    int           `json:"min_length,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
}

// An OptionType is one of Discord's option types.
type OptionType int

// The types of option that the stand-in knows.
const (
	Subcommand OptionType = iota + 1
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
)

// A Choice is a value offered for an option: a string, or an integer as a float64.
type Choice struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

const maxInput = 6000

var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}]{1,32}$`)

// Commands returns what the bot has registered.
func (d *Discord) Commands() []Command {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.commands)
}

func (d *Discord) command(name string) (Command, bool) {
	i := slices.IndexFunc(d.commands, func(c Command) bool { return c.Name == name })
	if i < 0 {
		return Command{}, false
	}
	return d.commands[i], true
}

func (d *Discord) ownApplication(c *call) error {
	if id := c.PathValue("application"); id != d.bot.ID {
		return bug{codeNoAccess, Malformed, "application " + id + " is not the bot's"}
	}
	return nil
}

func (d *Discord) getCommands(c *call) (any, error) { return list(d.commands), d.ownApplication(c) }

func (d *Discord) putCommands(c *call) (any, error) {
	if err := d.ownApplication(c); err != nil {
		return nil, err
	}
	var commands []Command
	if err := decode(c.payload, &commands); err != nil {
		return nil, err
	}
	var f form
	f.count("the list of commands", len(commands), 0, 100)
	used := map[string]bool{}
	for i := range commands {
		cmd := &commands[i]
		cmd.Type = cmp.Or(cmd.Type, slashCommand)
		f.require(cmd.Type == slashCommand || cmd.isEntryPoint(), "%s is no slash command", cmd.Name)
		f.require((cmd.Handler != 0) == cmd.isEntryPoint(), "%s has type %d and handler %d", cmd.Name, cmd.Type, cmd.Handler)
		if cmd.IntegrationTypes == nil {
			cmd.IntegrationTypes = []int{0, 1} // a new application can be installed by a user too
		}
		size := checkName(&f, used, cmd.Name, cmd.Description) + checkOptions(&f, cmd.Options, 0)
		f.count("the text of "+cmd.Name, size, 0, 8000)
		if p := cmd.DefaultPermissions; p != nil {
			f.require(isID(*p), "%s has the permissions %q", cmd.Name, *p)
		}
		cmd.ID, cmd.Application = d.newID(), d.bot.ID
		if old, ok := d.command(cmd.Name); ok {
			cmd.ID = old.ID
		}
	}
	if f.err != nil {
		return nil, f.err
	}
	if slices.ContainsFunc(d.commands, Command.isEntryPoint) && !slices.ContainsFunc(commands, Command.isEntryPoint) {
		return nil, codeEntryPoint
	}
	d.commands = commands
	return list(commands), nil
}

// checkName, like the two below, returns what it adds to a command's size.
func checkName(f *form, used map[string]bool, name, description string) int {
	f.require(namePattern.MatchString(name) && name == strings.ToLower(name), "%q is not a valid name", name)
	f.require(!used[name], "the name %q is used twice", name)
	used[name] = true
	return length(name) + f.text("the description of "+name, description, 1, 100)
}

// checkOptions checks the options of a subcommand or group, or with parent 0, of a command.
func checkOptions(f *form, options []Option, parent OptionType) int {
	f.count("a list of options", len(options), 0, 25)
	size, used := 0, map[string]bool{}
	for i, o := range options {
		size += checkName(f, used, o.Name, o.Description) + checkOptions(f, o.Options, o.Type) + checkChoices(f, o.Choices, o.Type)
		fits := parent == 0 || parent == SubcommandGroup && o.Type == Subcommand || parent == Subcommand && !o.nests()
		f.require(o.Type >= Subcommand && o.Type <= RoleOption, "%s has type %d", o.Name, o.Type)
		f.require(fits && o.nests() == options[0].nests(), "%s cannot be nested where it is", o.Name)
		f.require(!o.Required || !o.nests(), "subcommand %s cannot be required", o.Name)
		f.require(!o.Required || i == 0 || options[i-1].Required, "required %s follows an optional option", o.Name)
		f.require(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", o.Name)
		f.require(!o.Autocomplete || o.Type == StringOption || o.Type == IntegerOption, "%s cannot autocomplete", o.Name)
		f.require(min(o.MinLength, o.MaxLength) >= 0 && max(o.MinLength, o.MaxLength) <= maxInput, "%s allows lengths beyond %d", o.Name, maxInput)
	}
	return size
}

func checkChoices(f *form, choices []Choice, of OptionType) int {
	f.count("choices", len(choices), 0, 25)
	size := 0
	for _, c := range choices {
		size += f.text("a choice's name", c.Name, 1, 100) + f.text("a choice's value", c.text(), 1, 100)
		_, isString := c.Value.(string)
		n, isNumber := c.Value.(float64)
		f.require(of == StringOption && isString || of == IntegerOption && isNumber && n == math.Trunc(n),
			"the value of choice %q does not suit its option", c.Name)
	}
	return size
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

func (c Choice) text() string {
	if n, ok := c.Value.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	s, _ := c.Value.(string)
	return s
}
