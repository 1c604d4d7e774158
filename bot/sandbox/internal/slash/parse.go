package slash

import (
	"fmt"
	"strings"

	"turnkeeper/bot/internal/standin"
)

// Parse reads a command line. Its errors say what to write instead.
func (r Reader) Parse(line string) (Command, standin.Args, error) {
	name, end := name(line)
	c, ok := r.find(name)
	if !ok {
		return c, nil, r.unknown(name)
	}
	given, err := c.split(line, end)
	if err != nil {
		return c, nil, c.Explain(err)
	}
	args := standin.Args{}
	for _, f := range given {
		if args[f.Name], err = r.value(f); err != nil {
			return c, nil, c.Explain(err)
		}
	}
	return c, args, nil
}

// value turns a field's text into what Discord's form would hold. What is still
// wrong with it, the stand-in refuses.
func (r Reader) value(f field) (string, error) {
	switch {
	case f.text == "":
		return "", nil
	case len(f.Choices) > 0:
		value, _ := choose(f.Option, f.text)
		return value, nil
	case f.Type == standin.StringOption:
		return r.names.Link(f.text), nil
	case f.Type == standin.IntegerOption:
		return f.text, nil
	case f.Type == standin.BooleanOption:
		switch strings.ToLower(f.text) {
		case f.Name, "yes", "on":
			return "true", nil
		case "no", "off":
			return "false", nil
		}
		return f.text, nil
	}
	var known []string
	for _, n := range r.names.of(f.Type) {
		if strings.EqualFold(f.text, n.Text) || strings.EqualFold(f.text, n.typed()) {
			return n.ID, nil
		}
		known = append(known, n.typed())
	}
	return "", fmt.Errorf("option %q must be one of: %s", f.Name, strings.Join(known, ", "))
}

// choose finds a choice by its value or by any name in its label, which may be
// "Title (alias, alias)". Failing that, it returns the text as it is.
func choose(o standin.Option, text string) (value string, ok bool) {
	for _, choice := range o.Choices {
		value := fmt.Sprint(choice.Value)
		names := strings.FieldsFunc(choice.Name, func(r rune) bool { return strings.ContainsRune("(),", r) })
		for _, name := range append(names, value) {
			if strings.EqualFold(strings.TrimSpace(name), text) {
				return value, true
			}
		}
	}
	return text, false
}
