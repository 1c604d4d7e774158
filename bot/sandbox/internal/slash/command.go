// Package slash reads what is typed into the sandbox's composer, and completes
// it. Discord's app has a form for each command; here one line of text must do.
package slash

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnkeeper/bot/internal/standin"
)

// A Reader knows the commands, and the names that can be mentioned.
type Reader struct {
	commands []Command
	names    Names
}

// A Command is one that can be run, by its whole name: "game move".
type Command struct {
	Name    string
	help    string
	options []standin.Option
	ask     Ask
}

// NewReader returns a reader for registered commands that are made of subcommands.
func NewReader(registered []standin.Command, names Names, ask Ask) Reader {
	r := Reader{names: names}
	for _, group := range registered {
		for _, sub := range group.Options {
			r.commands = append(r.commands, Command{group.Name + " " + sub.Name, sub.Description, sub.Options, ask})
		}
	}
	return r
}

// IsCommand reports whether a line is a command rather than a post.
func IsCommand(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "/") }

var head = regexp.MustCompile(`^[\s\pZ]*/[\s\pZ]*([^\s\pZ]*)[\s\pZ]*([^\s\pZ]*)`)

// name returns a line's first two words in lower case, and where they end.
func name(line string) (words string, end int) {
	m := head.FindStringSubmatch(line)
	if m == nil {
		return "", 0
	}
	return strings.ToLower(strings.TrimSpace(m[1] + " " + m[2])), len(m[0])
}

// first returns the first item that matches.
func first[T any](items []T, matches func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i], true
	}
	return found, false
}

func (r Reader) find(name string) (Command, bool) {
	return first(r.commands, func(c Command) bool { return c.Name == name })
}

// like returns the commands in which some word begins as the typed text does.
func (r Reader) like(typed string) []Command {
	return slices.DeleteFunc(slices.Clone(r.commands), func(c Command) bool { return !strings.Contains(" "+c.Name, " "+typed) })
}

// unknown is the error for a name that is no command's.
func (r Reader) unknown(name string) error {
	const most = 3
	group, sub, _ := strings.Cut(name, " ")
	for _, typed := range []string{name, group, sub} {
		if near := r.like(typed); len(near) > 0 && len(near) <= most {
			names := make([]string, len(near))
			for i, c := range near {
				names[i] = "/" + c.Name
			}
			return fmt.Errorf("there is no command /%s. Try %s", name, strings.Join(names, " or "))
		}
	}
	return fmt.Errorf("there is no command /%s. Type / and choose from the list", name)
}

func (c Command) option(name string) (standin.Option, bool) {
	return first(c.options, func(o standin.Option) bool { return strings.EqualFold(o.Name, name) })
}

func (c Command) usage() string {
	usage := "/" + c.Name
	for _, o := range c.options {
		if o.Required {
			usage += " " + o.Name + ":…"
		} else {
			usage += " [" + o.Name + ":…]"
		}
	}
	return usage
}

// Explain adds to an error how the command is written.
func (c Command) Explain(err error) error { return fmt.Errorf("%w. Write it as %s", err, c.usage()) }
