package slash

import (
	"fmt"
	"strings"

	"turnkeeper/bot/internal/standin"
)

// A Completion lists the ways in which a line may go on.
type Completion struct {
	Usage       string       `json:"usage,omitempty"`
	Suggestions []Suggestion `json:"suggestions,omitempty"`
}

// A Suggestion is one entry in the list.
type Suggestion struct {
	Label string `json:"label"`
	Help  string `json:"help,omitempty"`
	Line  string `json:"line"` // the whole line, once this is chosen
}

// Ask gets the bot's own suggestions for an option that has autocomplete.
type Ask func(command, option, typed string) []standin.Choice

// Complete suggests a command, an option or a value for the end of a line, or
// in a post, a name.
func (r Reader) Complete(line string) (c Completion) {
	last := lastWord(line)
	if !IsCommand(line) {
		for _, n := range r.names {
			if last.text != "" && hasPrefixFold(n.typed(), last.text) {
				c.add(n.typed(), "", line[:last.start]+n.typed()+" ")
			}
		}
		return c
	}
	name, end := name(line)
	command, ok := r.find(name)
	if !ok || end == len(line) {
		for _, near := range r.like(name) {
			c.add("/"+near.Name, near.help, "/"+near.Name+" ")
		}
		return c
	}

	c.Usage = command.usage()
	given, _ := command.split(line, end) // a half-typed line is often wrong
	f, typing := command.focus(line, given)
	if typing {
		for _, v := range r.values(command, f) {
			if last.text != "" || !strings.EqualFold(v.Line, f.text) {
				c.add(v.Label, v.Help, line[:f.start]+v.Line+" ")
			}
		}
	}
	if typing && f.text == "" && (f.Required || given.has(f.Option)) {
		return c // its value comes first
	}
	for _, o := range command.options {
		// The word being typed may have been taken for this option's value.
		free := !given.has(o) || typing && f.Name == o.Name && f.start == last.start
		if free && hasPrefixFold(o.Name, last.text) {
			c.add(o.Name+":", o.Description, line[:last.start]+o.Name+":")
		}
	}
	return c
}

func (c *Completion) add(label, help, line string) {
	c.Suggestions = append(c.Suggestions, Suggestion{label, help, line})
}

// focus returns the field that the end of the line is in, or would begin.
func (c Command) focus(line string, given fields) (field, bool) {
	if len(given) > 0 {
		f := given[len(given)-1]
		manyWords := f.Type == standin.StringOption && len(f.Choices) == 0
		if manyWords || f.text == "" || lastWord(line).text != "" {
			return f, true
		}
		if strings.HasSuffix(line[:f.start], ":") {
			return field{}, false // no bare word may follow a named option
		}
	}
	o, ok := c.next(given)
	return field{Option: o, start: len(line)}, ok
}

// values lists what a field may hold, each with the value alone as its Line.
func (r Reader) values(c Command, f field) (found []Suggestion) {
	choices := f.Choices
	switch {
	case f.Autocomplete:
		choices = c.ask(c.Name, f.Name, f.text)
	case f.Type == standin.BooleanOption:
		choices = []standin.Choice{{Name: "True", Value: "True"}, {Name: "False", Value: "False"}}
	case len(choices) == 0:
		for _, n := range r.names.of(f.Type) {
			choices = append(choices, standin.Choice{Name: n.typed(), Value: n.typed()})
		}
	}
	for _, choice := range choices {
		value := fmt.Sprint(choice.Value)
		for _, n := range r.names {
			if n.ID == value {
				value = n.typed() // as Discord's app does, keep ids out of sight
			}
		}
		if f.Autocomplete || strings.Contains(strings.ToLower(choice.Name), strings.ToLower(f.text)) {
			found = append(found, Suggestion{Label: choice.Name, Line: value})
		}
	}
	return found
}

// lastWord returns the word that the line ends in, which is empty after a space.
func lastWord(line string) word {
	if all := words(line, 0); len(all) > 0 {
		if w := all[len(all)-1]; w.start+len(w.text) == len(line) {
			return w
		}
	}
	return word{start: len(line)}
}

func hasPrefixFold(text, prefix string) bool {
	return strings.HasPrefix(strings.ToLower(text), strings.ToLower(prefix))
}
