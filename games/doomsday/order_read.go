package doomsday

import (
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
)

// The words of a typed order.
const (
	snatchWords = "snatch snatches snatching"
	passWords   = "pass passes passing fold"
	bidWords    = "bid bids bidding raise"
	notWords    = "no not never dont without"
	orderFiller = "i ill me my a an the and or but if when whenever can possible able else otherwise then do it its always please " +
		"≤ <= up upto to max maximum most at limit of less lower rank number coin coins for on in only just tile tiles suit suits auction auctions order standing"
)

var rankWords = [rankCount]string{"zero null nil", "one ace", "two", "three", "four", "five"}

// orderWords is what some typed words say about auctions.
type orderWords struct {
	snatch, pass, bid, neverBid bool
	ownSuit, anySuit            bool
	limits                      []int
	unknown                     bool
}

// readOrder leaves a lone snatch or pass to be read as a plan.
func readOrder(typed string) (string, error) {
	const example = "as in `bid up to 3 for my suit` or `bid up to 3 for any suit`"
	said := words.Typed(typed)
	w := sortOrderWords(said)
	bids := w.bid || len(w.limits) > 0
	switch {
	case !bids && (!w.snatch || len(said) == 1):
		return "", nil
	case w.unknown || bids && w.neverBid:
		return "", games.Rule("I do not follow all of that. A standing order snatches whenever it can, and takes only a limit, " + example + ". For no bids, say `snatch, else pass`.")
	case !bids && !w.pass && !w.neverBid:
		return "", games.Rule("Say what to do when you cannot snatch, as in `snatch, else pass` or `snatch, else bid up to 3 for my suit`.")
	case !bids && !w.ownSuit:
		return order{limit: noBids}.String(), nil
	case len(w.limits) != 1 || w.limits[0] < 0 || w.limits[0] >= rankCount:
		return "", games.Rule("A standing order that bids needs one limit from 0 to 5, " + example + ".")
	case w.ownSuit == w.anySuit:
		return "", games.Rule("Say which tiles the standing order bids for, " + example + ".")
	}
	return order{w.limits[0], w.anySuit}.String(), nil
}

func sortOrderWords(typed []string) (w orderWords) {
	for i := 0; i < len(typed); i++ {
		word, next := typed[i], strings.Join(typed[i+1:min(i+2, len(typed))], "")
		limit, isLimit := readLimit(word)
		switch {
		case isLimit:
			w.limits = append(w.limits, limit)
		case words.Among(word, notWords) && words.Among(next, bidWords):
			w.neverBid = true
			i++
		case words.Among(word, notWords) && words.Among(next, "more higher") && slices.Index(typed[i:], "than") == 2:
			i += 2
		case words.Among(word, snatchWords):
			w.snatch = true
		case words.Among(word, passWords):
			w.pass = true
		case words.Among(word, bidWords):
			w.bid = true
		case words.Among(word, "own mine"), word == "my" && words.Among(next, "suit tile tiles"):
			w.ownSuit = true
		case words.Among(word, "any anything all every everything"):
			w.anySuit = w.anySuit || !words.Among(next, "auction auctions coin coins")
		case !words.Among(word, orderFiller):
			w.unknown = true
		}
	}
	return w
}

func readLimit(word string) (int, bool) {
	if limit, err := strconv.Atoi(word); err == nil {
		return limit, true
	}
	limit := slices.IndexFunc(rankWords[:], func(names string) bool { return words.Among(word, names) })
	return limit, limit >= 0
}
