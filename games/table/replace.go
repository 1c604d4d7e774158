package table

import (
	"cmp"
	"fmt"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Replace gives a person's seat and place in the queue to another person or,
// when With is nobody, to the house. Naming a Seat instead leaves the queue alone.
type Replace struct {
	By        Player
	Old, With Player
	Seat      string
}

func (in Replace) apply(s *step) error {
	s.known = append(s.known, in.Old, in.With)
	return s.format.replace(in)
}

func (s ruled) replace(in Replace) error {
	seatOnly := in.Old.User == ""
	seat, err := in.findOld(s.step)
	if err != nil {
		return err
	}
	if err := s.mayReplace(in.Old.User, in.With.User, seat); err != nil {
		return err
	}
	if s.byOwnHost && in.With.User == s.Host.User && s.closedToHost(seat) {
		return errOwnHostsSeat
	}

	if !seatOnly {
		s.queue().replace(in.Old.User, in.With)
	}
	s.changeHolder(in.Old.User, in.With, seat)
	from, to := text.Mention(in.Old.User), text.Mention(in.With.User)
	if from == "" {
		from = "the house, as **" + s.seats().title(seat) + "**"
	}
	change := fmt.Sprintf("brings in %s for %s", cmp.Or(to, "the house"), from)
	if to == "" && s.state == nil {
		change = "takes " + from + " off the list"
	}
	s.announce(in.By, "replace", in.Old.User+">"+in.With.User, "🔁 %s %s.", text.Mention(in.By.User), change)
	s.reply("Done.")
	if s.empty() {
		return errNobodyLeft
	}
	return nil
}

const errNobodyLeft = Refusal("That would leave nobody at the table. Name a person in `with`, or close it with `/host end`.")

// findOld settles who is being replaced, and returns their seat if they have one.
func (in *Replace) findOld(s *step) (games.Seat, error) {
	switch {
	case in.Old.User != "" && !s.Has(in.Old.User):
		return 0, refuse("%s is not at this table. `/game status` shows who is.", text.Mention(in.Old.User))
	case in.Old.User != "":
		return s.Match.seatOf(in.Old.User), nil
	case in.Seat == "":
		return 0, Refusal("Say whom to replace: name a `player`, or a `seat` if the house holds it.")
	}
	seat := games.Seat(findName(in.Seat, s.info.Seats))
	if s.Match == nil || s.Match.seating(seat) == nil || !s.seats().inPlay(seat) {
		return 0, Refusal("No seat of that name is in play. `/game status` shows the seats.")
	}
	in.Old = s.Match.holder(seat)
	return seat, nil
}

func (s *loaded) mayReplace(old, with string, seat games.Seat) error {
	switch {
	case old == with:
		return Refusal("That would change nothing. Name the newcomer in `with`, or leave it out to hand a person's seat to the house.")
	case with == "" && s.isContender(old):
		return Refusal("The house never plays for a contender. Name a person in `with`, or shelve the game with `/host skip`.")
	case with == "":
		return nil
	case s.isContender(with):
		return refuse("%s is the contender, and cannot take a second part. Choose someone else.", text.Mention(with))
	case s.hasShelved(with):
		return refuse("%s has a shelved game here, and must finish it first with `/game back`. Choose someone else.", text.Mention(with))
	case s.queue().has(old) && s.queue().has(with):
		return refuse("%s is already in the queue. Choose someone else.", text.Mention(with))
	case !s.format.oneSeatEach() || s.Match == nil:
		return nil
	}
	if former, ok := s.Match.Former[with]; s.Match.seatOf(with) != games.Public || ok && former != seat {
		return refuse("%s has already had another seat in this game, and nobody plays two. Choose someone else.", text.Mention(with))
	}
	if !s.seats().inPlay(seat) {
		return refuse("%s has no moves left in this game, so there is no seat to give.", text.Mention(old))
	}
	return nil
}

func (s *step) changeHolder(old string, with Player, seat games.Seat) {
	if s.isContender(old) {
		s.called = with.User
		s.queue().remove(with.User)
		s.seats().handOver(with.User, Player{})
	}
	if old == "" {
		s.seats().give(seat, with)
	} else {
		s.dismiss(old)
		s.seats().handOver(old, with)
	}
	if with.User != "" {
		s.admit(with)
	}
	if s.state != nil {
		s.Match.Barred = slices.DeleteFunc(append(s.Match.Barred, old), func(user string) bool { return user == "" || user == with.User })
	}
}
