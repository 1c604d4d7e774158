package yamlconf

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// Values are read from their text rather than by YAML's types, so that quotes
// change nothing and 010 is ten.

// Boolean reads a yes or a no.
func Boolean(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "y":
		return true, nil
	case "false", "no", "off", "n":
		return false, nil
	}
	return false, errors.New("must be true or false")
}

// wholeNumber matches digits that may be grouped in threes. 2.000 is left out:
// it is two to some people and two thousand to others.
var wholeNumber = regexp.MustCompile(`^([+-]?)\$?(\d+|[1-9]\d{0,2}(?:[,_ ]\d{3})+)(?:\.00?)?$`)

// Integer reads a whole number.
func Integer(text string) (int, bool) {
	parts := wholeNumber.FindStringSubmatch(strings.ReplaceAll(text, "−", "-"))
	if parts == nil {
		return 0, false
	}
	n, err := strconv.Atoi(parts[1] + strings.NewReplacer(",", "", "_", "", " ", "").Replace(parts[2]))
	return n, err == nil
}
