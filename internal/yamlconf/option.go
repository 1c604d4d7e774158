package yamlconf

import (
	"regexp"
	"strconv"

	"go.yaml.in/yaml/v3"
)

const commaProblem = "between brackets a comma ends a value, so write thousands without one: 2000"

var (
	threeDigits = regexp.MustCompile(`^\d{3}$`)
	dottedDigit = regexp.MustCompile(`^\$?\d{1,3}(\.\d{3})+$`)
)

// option turns a game's option into the value that JSON would hold. Keys stay
// as they are written, so 5 and +5 are the game's to read.
func (e Entry) option() (any, error) {
	switch {
	case e.Value.Kind == yaml.MappingNode:
		return e.object()
	case e.Value.Kind == yaml.SequenceNode:
		return e.list()
	case e.Blank() && threeDigits.MatchString(e.Name): // the tail of {5: 1,000}
		return nil, e.Errorf(commaProblem)
	case e.Blank():
		return nil, e.Errorf("has no value")
	case dottedDigit.MatchString(e.Text()):
		return nil, e.Errorf("a dot in a number can be read two ways, so write thousands without one: 2000")
	}
	if n, ok := Integer(e.Text()); ok {
		return n, nil
	}
	if on, err := Boolean(e.Text()); err == nil {
		return on, nil
	}
	return e.Text(), nil
}

func (e Entry) object() (any, error) {
	entries, err := e.Entries()
	if err != nil {
		return nil, err
	}
	object := map[string]any{}
	for _, child := range entries {
		if object[child.Name], err = child.option(); err != nil {
			return nil, err
		}
	}
	return object, nil
}

func (e Entry) list() (any, error) {
	if splitsThousands(e.Value.Content) {
		return nil, e.Errorf(commaProblem)
	}
	list := make([]any, len(e.Value.Content))
	for i, item := range e.Value.Content {
		var err error
		if list[i], err = e.child(strconv.Itoa(i+1), item.Line, item).option(); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// splitsThousands tells [1,500, 3,000], which YAML reads as four numbers, from
// [100,200,300]: three digits hard against a comma, in a list that is spaced
// elsewhere or has a number that starts with 0.
func splitsThousands(items []*yaml.Node) bool {
	var tight, telling bool
	for i := 1; i < len(items); i++ {
		before, item := items[i-1], items[i]
		if item.Line != before.Line || item.Column != before.Column+len(before.Value)+1 {
			telling = true
		} else if threeDigits.MatchString(item.Value) {
			tight = true
			telling = telling || item.Value[0] == '0'
		}
	}
	return tight && telling
}
