package table

import (
	"strconv"
	"strings"

	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// The host is told when a wait has outlasted this many deadlines.
const lateToTellHost = 3

// prodAgain notes a miss at a table that goes on waiting, and gives the person another deadline.
func (s custom) prodAgain(w *wait) {
	w.Late++
	s.logMove(w.User, record.Miss, "")
	w.allowance, w.QuietChanges = allowance{}, 0
	s.startAgain(w)
	s.prompt(w, true)
	if w.Late != lateToTellHost {
		return
	}
	s.out.Messages = append(s.out.Messages, Message{
		Text: "🪑 " + s.hostMention() + ": " + text.Mention(w.User) + " has let " + text.Count(w.Late, "deadline") + " in a row go by.",
		Ping: s.hostPing(), Offer: &offer{Kind: offerReplace, N: w.Decision, User: w.User},
	})
}

// startAgain gives a person a whole deadline from now. A suspension gives back no time from before that.
func (s custom) startAgain(w *wait) {
	w.Sure = w.Reading(s.env.Now.Play)
	s.allow(w, w.Sure+s.Clocks.PlayerDeadline)
}

// OfferPlace is a host's offer, to whoever takes it first, of the place of someone who stays
// silent. It lapses if they speak up before that.
type OfferPlace struct {
	By       Player
	Decision int // the button's number
}

func (in OfferPlace) apply(s *step) error {
	w := s.waitFor(in.Decision)
	if w == nil || w.Late < lateToTellHost {
		return Refusal("The table is no longer waiting on them, so this press did nothing. `/host replace` works at any time.")
	}
	who := text.Mention(w.User)
	s.reply("The place of %s is on offer to anyone, until they are back. `/host replace` gives it to a person you name, or without `with` takes them off the table.", who)
	if w.Offered {
		return nil
	}
	w.Offered = true
	s.announce(in.By, "offer", w.User, "🪑 %s offers the place of %s to whoever takes it first.", text.Mention(in.By.User), who)
	s.send(Message{Offer: &offer{Kind: offerPlace, N: w.Decision, User: w.User}})
	return nil
}

const placePrefix = "place "

// placeOf is what a [Join] asks for, to take the place that is on offer at a decision.
func placeOf(decision int) string { return placePrefix + strconv.Itoa(decision) }

func placeAsked(asked string) (decision int, ok bool) {
	number, ok := strings.CutPrefix(asked, placePrefix)
	decision, _ = strconv.Atoi(number) // 0 is no decision's number
	return decision, ok
}

func (s custom) takePlace(who Player, decision int) error {
	w := s.waitFor(decision)
	if w == nil || !w.Offered {
		return Refusal("That place is no longer on offer. `/game join` brings you in beside the others.")
	}
	s.handOn(w.User, who)
	s.announce(who, "replace", w.User+">"+who.User, "🔁 %s takes the place of %s.", text.Mention(who.User), text.Mention(w.User))
	s.reply("You are in, in the place of %s.", text.Mention(w.User))
	return nil
}
