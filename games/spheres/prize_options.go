package spheres

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"turnkeeper/games/internal/keyed"
	"turnkeeper/games/text"
)

// These keep the Mega Monitor within a message, and a label on its rung in the picture.
const (
	maxUnit  = 12
	maxLabel = 24
)

const (
	wantCurrency = "a sign or a word, such as €, points or ruby/rubies"
	wantLabels   = "amounts with their labels, such as {2000: a mug}"
)

// readWords makes a host's text one line of visible characters. The limit is on
// its length in a message, where it is escaped.
func readWords(typed string, limit int) (words, problem string) {
	words = text.OneLine(strings.Map(func(char rune) rune {
		// The joiners are part of some emoji, and of some scripts' spelling.
		if unicode.IsGraphic(char) || unicode.IsSpace(char) || unicode.Is(unicode.Join_Control, char) {
			return char
		}
		return -1
	}, typed))
	visible := func(char rune) bool { return unicode.In(char, unicode.L, unicode.N, unicode.P, unicode.S) }
	switch {
	case !strings.ContainsFunc(words, visible):
		return "", "must not be blank"
	case text.Length(text.Escape(words)) > limit:
		return "", fmt.Sprintf("must be at most %d characters, in which an emoji or a sign of Discord's markup counts as two", limit)
	}
	return words, ""
}

func readCurrency(typed string) (currency, error) {
	forms := strings.SplitN(typed, "/", 3)
	if len(forms) > 2 {
		return "", keyed.Refuse("must be "+wantCurrency, "currency")
	}
	for i, form := range forms {
		words, problem := readWords(form, maxUnit)
		if strings.ContainsFunc(words, unicode.IsDigit) {
			problem = "must have no digits, which would read as part of the amount"
		}
		if problem != "" {
			return "", keyed.Refuse(problem, "currency")
		}
		forms[i] = words
	}
	return currency(strings.Join(forms, "/")), nil
}

func readLabels(given keyed.Given) (map[prize]string, error) {
	unread, err := keyed.Read("labels", given, readSector, func(raw json.RawMessage) (amounts keyed.Given, problem string) {
		if json.Unmarshal(raw, &amounts) != nil {
			return nil, "must be " + wantLabels
		}
		return amounts, ""
	})
	if err != nil {
		return nil, err
	}
	labels := map[prize]string{}
	for c := range sector(sectors) {
		read, err := keyed.ReadAt([]string{"labels", c.String()}, unread[c], readAmount, readLabel)
		if err != nil {
			return nil, err
		}
		for amount, label := range read {
			labels[prize{c, amount}] = label
		}
	}
	return labels, nil
}

func readAmount(key string) (amount int, problem string) {
	amount, err := strconv.Atoi(key)
	if err != nil {
		return 0, "must be an amount on the ladder, without separators, as in {2000: a mug}"
	}
	return amount, ""
}

func readLabel(raw json.RawMessage) (label, problem string) {
	if json.Unmarshal(raw, &label) != nil {
		return "", "must be text, and more than a bare number, yes or no"
	}
	return readWords(label, maxLabel)
}

// labelsOf returns a sector's labels by amount.
func (p prizes) labelsOf(c sector) map[int]string {
	labels := map[int]string{}
	for labelled, label := range p.labels {
		if labelled.sector == c {
			labels[labelled.amount] = label
		}
	}
	return labels
}

// checkLabels sees that each label has its rung, since either option may be replaced without the other.
func (o options) checkLabels() error {
	for c := range sector(sectors) {
		for _, amount := range slices.Sorted(maps.Keys(o.prizes.labelsOf(c))) {
			if !slices.Contains(o.ladders[c][:], amount) {
				problem := fmt.Sprintf("the %s ladder has no such amount; it has %v", c, o.ladders[c])
				return keyed.Refuse(problem, "labels", c.String(), strconv.Itoa(amount))
			}
		}
	}
	return nil
}
