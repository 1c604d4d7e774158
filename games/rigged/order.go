package rigged

import (
	"regexp"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
)

// The standing orders. Unlike a planned spin, both spin a sabotaged wheel too.
const (
	onlyChoiceOrder = "spin when it's my only choice"
	toTheEndOrder   = "spin to the end once first place is taken"
)

var orderKinds = []games.OrderKind{{
	Name:   "only choice",
	Label:  "Spin for me when it's my only choice",
	Help:   "Whenever there is nothing that you can buy, I spin for you with no ping.",
	Orders: []games.Order{{Text: onlyChoiceOrder, Answer: spinIf(onlyChoice)}},
	Read:   orderReader(onlyChoiceOrder, onlyChoicePhrases),
}, {
	Name:   "to the end",
	Label:  "Spin for me to the end",
	Help:   "Once someone has won, I spin all your turns with no ping, even on a sabotaged wheel.",
	Orders: []games.Order{{Text: toTheEndOrder, Answer: spinIf(firstPlaceTaken), Final: firstPlaceTaken}},
	Read:   orderReader(toTheEndOrder, toTheEndPhrases),
}}

func (*game) OrderKinds() []games.OrderKind { return orderKinds }

func onlyChoice(v games.View) bool { return len(v.(view).moves) == 1 }

func firstPlaceTaken(v games.View) bool {
	return slices.ContainsFunc(v.(view).racers, func(r racer) bool { return r.Place == 1 })
}

func spinIf(applies func(games.View) bool) func(games.View) games.Move {
	return func(v games.View) games.Move {
		if applies(v) {
			return spinMove
		}
		return ""
	}
}

// The phrases that ask for each order, and the words that may stand beside them.
// One line can give both.
const (
	onlyChoicePhrases = `only (choice|option|move)|no (other )?(choice|option|move)|forced|all i can do|cant (buy|afford) anything|nothing to buy`
	toTheEndPhrases   = `((to|till|til|until) )?(the )?(end|finish)|(once|after|when) (first|1st) place( is)?( taken| gone)?|` +
		`(till|til|until) (the )?(game|race) (is over|ends)`
	orderFiller = "spin spins spinning auto autospin wheel for me my i ill im am have it its is thats that there theres the a and + also of " +
		"please just always only when whenever if game race standing order"
)

var eitherOrder = wholeWords(onlyChoicePhrases + "|" + toTheEndPhrases)

func wholeWords(phrases string) *regexp.Regexp { return regexp.MustCompile(`\b(` + phrases + `)\b`) }

func orderReader(order, phrases string) func(string) (string, error) {
	asked := wholeWords(phrases)
	return func(typed string) (string, error) {
		line := strings.Join(words.Typed(typed), " ")
		if !asked.MatchString(line) {
			return "", nil
		}
		for word := range strings.FieldsSeq(eitherOrder.ReplaceAllString(line, "")) {
			if !words.Among(word, orderFiller) {
				return "", games.Rule("A standing order is `" + onlyChoiceOrder + "` or `spin to the end`, with no other conditions.")
			}
		}
		return order, nil
	}
}
