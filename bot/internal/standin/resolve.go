package standin

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A resolver types a command's arguments, and gathers whatever they name.
type resolver struct {
	d        *Discord
	channel  *channel
	user     string
	resolved map[string]object
}

func (r resolver) options(declared []Option, args Args, focused string) ([]object, error) {
	for _, name := range slices.Sorted(maps.Keys(args)) {
		if _, ok := findOption(declared, name); !ok {
			return nil, fmt.Errorf("this command has no option %q", name)
		}
	}
	options := []object{}
	for _, o := range declared {
		text := strings.TrimSpace(args[o.Name])
		switch {
		case o.Name == focused:
			options = append(options, object{"type": o.Type, "name": o.Name, "value": args[o.Name], "focused": true})
		case text != "":
			value, err := r.value(o, text)
			if err != nil {
				return nil, fmt.Errorf("option %q %w", o.Name, err)
			}
			options = append(options, object{"type": o.Type, "name": o.Name, "value": value})
		case o.Required && focused == "":
			return nil, fmt.Errorf("option %q is required", o.Name)
		}
	}
	return options, nil
}

func (r resolver) value(o Option, text string) (any, error) {
	if len(o.Choices) > 0 {
		var names []string
		for _, c := range o.Choices {
			if strings.EqualFold(text, c.text()) || strings.EqualFold(text, c.Name) {
				return c.Value, nil
			}
			names = append(names, c.Name)
		}
		return nil, fmt.Errorf("must be one of: %s", strings.Join(names, ", "))
	}
	switch o.Type {
	case StringOption:
		if most := cmp.Or(o.MaxLength, maxInput); length(text) < o.MinLength || length(text) > most {
			return nil, fmt.Errorf("must have %d to %d characters", max(1, o.MinLength), most)
		}
		return text, nil
	case IntegerOption:
		n, err := strconv.ParseInt(text, 10, 54)
		switch {
		case err != nil:
			return nil, errors.New("must be a whole number")
		case o.MinValue != nil && float64(n) < *o.MinValue:
			return nil, fmt.Errorf("must be at least %.0f", *o.MinValue)
		case o.MaxValue != nil && float64(n) > *o.MaxValue:
			return nil, fmt.Errorf("must be at most %.0f", *o.MaxValue)
		}
		return n, nil
	case BooleanOption:
		b, err := strconv.ParseBool(strings.ToLower(text))
		if err != nil {
			return nil, errors.New("must be true or false")
		}
		return b, nil
	default:
		id := strings.Trim(text, "<@!&#>")
		return id, r.resolve(o, id)
	}
}

func (r resolver) resolve(o Option, id string) error {
	s := r.channel.server
	switch {
	case o.Type == UserOption:
		u := r.d.users[id]
		if u == nil {
			return errors.New("must be a user")
		}
		r.add("users", id, u.User)
		if s != nil && s.has(id) {
			member := s.members[id].wire()
			member.Permissions = r.d.permissions(id, r.channel).wire()
			r.add("members", id, member)
		}
	case s == nil:
		return errors.New("works only in a server")
	case o.Type == RoleOption:
		role, ok := s.role(id)
		if id == s.ID {
			role, ok = s.everyone(), true
		}
		if !ok {
			return errors.New("must be a role of this server")
		}
		r.add("roles", id, role.wire())
	default:
		c := r.d.channel(id)
		if c == nil || c.server != s || len(o.ChannelTypes) > 0 && !slices.Contains(o.ChannelTypes, c.Kind) {
			return errors.New("must be a suitable channel of this server")
		}
		w := r.d.wireChannel(c)
		w.Overwrites, w.Permissions = nil, r.d.permissions(r.user, c).wire()
		w.BotPermissions = r.d.permissions(r.d.bot.ID, c).wire()
		r.add("channels", id, w)
	}
	return nil
}

func (r resolver) add(kind, id string, v any) {
	if r.resolved[kind] == nil {
		r.resolved[kind] = object{}
	}
	r.resolved[kind][id] = v
}
