package standin

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Args are a command's options by name, as text: "12", "true", or for a user,
// role or channel its id or mention. An empty one counts as not given.
type Args map[string]string

// Run runs a registered slash command, such as "game move", as a user.
func (d *Discord) Run(userID, channelID, command string, args Args) (*Interaction, error) {
	return d.invoke(kindCommand, userID, channelID, command, "", args)
}

// Autocomplete asks for suggestions as a user who has typed args so far, and
// is now in the option named focused.
func (d *Discord) Autocomplete(userID, channelID, command, focused string, args Args) (*Interaction, error) {
	return d.invoke(kindAutocomplete, userID, channelID, command, focused, args)
}

func (d *Discord) invoke(kind int, userID, channelID, command, focused string, args Args) (*Interaction, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, p, err := d.enterWithBot(userID, channelID)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(maySend(c, p), mayEdit(c, p)); err != nil {
		return nil, fmt.Errorf("you cannot run commands here: %w", err)
	}
	words := strings.Fields(strings.ToLower(strings.TrimPrefix(strings.TrimSpace(command), "/")))
	command = strings.Join(words, " ")
	cmd, path, ok := d.lookUp(words)
	if !ok {
		return nil, fmt.Errorf("there is no command /%s", command)
	}
	if err := cmd.mayRun(c, p); err != nil {
		return nil, err
	}

	in := &Interaction{kind: kind, channel: c, cause: Cause{User: userID, Command: command}}
	r := resolver{d: d, channel: c, user: userID, resolved: map[string]object{}}
	leaf := path[len(path)-1]
	if kind == kindAutocomplete {
		o, ok := findOption(leaf.Options, focused)
		if !ok || !o.Autocomplete {
			return nil, fmt.Errorf("/%s offers no suggestions for %q", command, focused)
		}
		in.focused = o.Type
	}
	options, err := r.options(leaf.Options, args, focused)
	if err != nil {
		return nil, err
	}
	for _, o := range slices.Backward(path[1:]) {
		options = []object{{"type": o.Type, "name": o.Name, "options": options}}
	}
	data := object{"id": cmd.ID, "type": cmd.Type, "name": cmd.Name, "options": options}
	if len(r.resolved) > 0 {
		data["resolved"] = r.resolved
	}
	d.interact(in, p, data)
	return in, nil
}

// lookUp finds a command that can be run, with its path: the command itself as
// an option, then any group and subcommand.
func (d *Discord) lookUp(words []string) (cmd Command, path []Option, ok bool) {
	if len(words) == 0 {
		return cmd, nil, false
	}
	cmd, ok = d.command(words[0])
	at := Option{Options: cmd.Options}
	path = append(path, at)
	for _, word := range words[1:] {
		at, _ = findOption(at.Options, word)
		ok = ok && at.nests()
		path = append(path, at)
	}
	return cmd, path, ok && !slices.ContainsFunc(at.Options, Option.nests)
}

func findOption(options []Option, name string) (Option, bool) {
	i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return options[i], true
}

func (cmd Command) mayRun(c *channel, p Permissions) error {
	barred := cmd.Contexts != nil && !slices.Contains(cmd.Contexts, c.context()) ||
		cmd.Contexts == nil && c.server == nil && cmd.DMPermission != nil && !*cmd.DMPermission
	if barred {
		return fmt.Errorf("/%s cannot be run here", cmd.Name)
	}
	if cmd.DefaultPermissions == nil || c.server == nil || c.server.openCommands {
		return nil
	}
	need, _ := strconv.ParseUint(*cmd.DefaultPermissions, 10, 64) // checked when registered
	if !p.has(cmp.Or(Permissions(need), Administrator)) {
		return fmt.Errorf("you lack the permission to run /%s", cmd.Name)
	}
	return nil
}
