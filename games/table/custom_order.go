package table

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// inOrder is the custom table that awaits one person at a time, in the order of [Table.People].
type inOrder struct{ custom }

func (inOrder) sharesProd() bool { return false }

func (s inOrder) advance() error {
	for s.inPlay() {
		s.watchPeople()
		if s.Turns.Up == "" {
			s.Turns.Up = s.People[0].User
		}
		// This ends, since a table at which everyone is away has just been paused.
		if up := s.Turns.Up; !s.held() && s.playsWithout(up) {
			s.pass(record.Away, "🏖️ %s is away, so the turn passes on.", text.Mention(up))
			continue
		}
		if s.Wait == nil {
			w := s.openWait(s.Turns.Up)
			s.Turns.Serial = w.Decision
			s.prompt(w, true)
		}
		return s.followAbsences()
	}
	return nil
}

// after returns who follows a person.
func (s inOrder) after(user string) string {
	return s.People[(int(s.Match.seatOf(user))+1)%len(s.People)].User
}

// pass ends the turn with a move, and gives it to the next in order.
func (s inOrder) pass(move games.Move, format string, args ...any) {
	s.tellMove(s.Turns.Up, move, format, args...)
	s.closeWaits()
	s.Turns.Up = s.after(s.Turns.Up)
}

func (s inOrder) release(user, heir string) {
	switch {
	case s.Turns.Up != user:
	case heir != "":
		s.Turns.Up = heir
	default:
		s.Turns.Up = s.after(user)
	}
}

func (s inOrder) done(who, next Player) error {
	switch {
	case !s.Awaits(who.User):
		return refuse("It is %s's turn, not yours. I will call you when yours comes.", s.wordAwaited())
	case next.User == who.User:
		return Refusal("`next` hands the turn to someone else. Name another player, or leave it out.")
	case next.User != "" && !s.Has(next.User):
		return refuse("%s is not at this table, so it is still your turn. Name one of its players in `next`, or leave it out.", text.Mention(next.User))
	}
	s.person(who.User).Missed = 0
	s.reply("Your turn is over.")
	if next.User == "" {
		s.pass(record.Done, "✅ %s is done.", text.Mention(who.User))
		return nil
	}
	s.pass(record.Done, "✅ %s is done, and hands the turn to %s.", text.Mention(who.User), text.Mention(next.User))
	s.Turns.Up = next.User
	return nil
}

func (s inOrder) hearAwaited(w *wait, p Post) error {
	if s.options.AnyPost && !s.held() {
		s.rename(p.By)
		return s.done(p.By, Player{})
	}
	return s.hearDone(w, p)
}

func (s inOrder) expire(w *wait) error {
	switch {
	case w.waiting():
		s.pass(record.Away, "🏖️ The table has waited as long as it can for %s, so the turn passes on.", text.Mention(w.User))
	case s.options.KeepWaiting:
		s.say("⏰ The deadline has passed, and the table is still waiting.")
		s.prodAgain(w)
	default:
		s.person(w.User).Missed++
		s.pass(record.Miss, "⌛ %s missed the deadline, so the turn passes on.", text.Mention(w.User))
	}
	return nil
}

func (s inOrder) skip(in Skip) error {
	who := text.Mention(s.Wait.User)
	if in.Ask && s.turnJustChanged() {
		s.reply("The turn has only just passed to %s. Skip them?", who)
		s.out.Reply.Buttons = skipButtons(s.Wait, "Yes, skip them")
		return nil
	}
	s.known = append(s.known, in.By)
	s.log(Entry{Player: in.By, Event: "skip", Detail: s.Wait.User})
	s.pass(record.Skip, "⏭️ %s skips %s.", text.Mention(in.By.User), who)
	s.reply("Skipped %s.", who)
	return nil
}

func (s inOrder) ask() string {
	if s.options.AnyPost {
		return "post, and the turn passes on"
	}
	return "when you have played, " + s.waysToSayDone()
}

func (s inOrder) late() string {
	if s.options.KeepWaiting {
		return "I prod again"
	}
	return "the turn passes on"
}

func (s inOrder) call() (words, user string) {
	return fmt.Sprintf("%s, your turn: %s.", text.Mention(s.Wait.User), s.ask()), s.Wait.User
}

// Reorder changes the order of turns at a custom table. Whoever has the turn keeps it.
type Reorder struct {
	By Player
	// Players has mentions or names, of those who come first. With none, the order is only shown.
	Players string
}

func (in Reorder) apply(s *step) error {
	if _, ok := s.format.(inOrder); !ok {
		return Refusal("Only a custom game in the mode `order` has an order to change.")
	}
	if in.Players == "" {
		s.reply("%s\nTo change it, list people in `players`.", s.wordOrder())
		return nil
	}
	first, err := s.readPeople(in.Players)
	if err != nil {
		return err
	}
	rest := slices.DeleteFunc(slices.Clone(s.People), func(p *person) bool { return slices.Contains(first, p) })
	s.People = slices.Concat(first, rest)
	s.seatPeople()
	s.announce(in.By, "order", "", "🔀 %s changes the order.\n%s", text.Mention(in.By.User), s.wordOrder())
	s.reply("%s", s.wordOrder())
	return nil
}

func (t *Table) wordOrder() string {
	return "**Order**: " + text.MentionAll(t.users(), maxCustomPeople)
}

// readPeople reads a list of the table's people. Spaces part its names, unless the words between two commas are one.
func (t *Table) readPeople(list string) (found []*person, err error) {
	var names []string
	for _, p := range t.People {
		names = append(names, p.Name)
	}
	find := func(typed string) int {
		if mentioned := text.Mentioned(typed); len(mentioned) > 0 {
			return slices.Index(t.users(), mentioned[0])
		}
		return findName(strings.TrimPrefix(typed, "@"), names)
	}
	list = strings.NewReplacer("<@!", ",<@", "<@", ",<@", "->", ",", "→", ",", ">", ">,", ";", ",").Replace(text.Fold(list))
	for part := range strings.SplitSeq(list, ",") {
		words := strings.Fields(part)
		if whole := strings.Join(words, " "); whole != "" && find(whole) >= 0 {
			words = []string{whole}
		}
		for _, word := range words {
			switch i := find(word); {
			case slices.Contains([]string{"and", "then", ">"}, word) && !slices.Contains(names, word):
			case i < 0:
				return nil, refuse("Number %d in that list is not one person at this table, so nothing was changed. Mention them, or give more of their name.\n%s", len(found)+1, t.wordOrder())
			case slices.Contains(found, t.People[i]):
				return nil, refuse("%s is in that list twice, so nothing was changed.", text.Mention(t.People[i].User))
			default:
				found = append(found, t.People[i])
			}
		}
	}
	if len(found) == 0 {
		return nil, Refusal("That list names nobody. Give mentions or names, first to last.")
	}
	return found, nil
}
