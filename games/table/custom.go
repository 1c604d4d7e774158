package table

import (
	"cmp"
	"fmt"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// custom is the part of a format that the three modes of a custom table share: people come and
// go at any time, the house has no seat, and a wait ends at someone's word.
type custom struct {
	*step
	options customGame
}

// A mode is a format of the custom table.
type mode interface {
	format
	// done takes a person's word that they are done, once it is known to be for this turn.
	done(who, next Player) error
	// release forgets what the table had of a person who is about to go. heir takes their place, if anyone does.
	release(user, heir string)
	// late says what a deadline brings, as a clause that follows "then".
	late() string
}

// turns are what a custom table keeps in place of a game's state. None of it outgrows the table's people.
type turns struct {
	Host   Player `json:"host,omitzero"`    // who opened the table, and is told of someone who stays silent
	Serial int    `json:"serial,omitempty"` // of the turn or round, for its buttons

	Up string `json:"up,omitempty"` // in order: whose turn it is

	Round   int      `json:"round,omitempty"`
	Closed  bool     `json:"closed,omitempty"` // the next round waits for a host
	Answers []answer `json:"answers,omitempty"`

	Rolled      []lastRoll `json:"rolled,omitempty"`              // the most recent last
	ChapterFrom uint64     `json:"chapter_from,omitempty,string"` // a command with a lower id was sent in an earlier chapter
}

// One message can ping this many people, and still say what they are to do.
const maxCustomPeople = 50

// mode returns the table's mode, for an input that only a custom table in play takes.
func (s *loaded) mode() (mode, error) {
	m, ok := s.format.(mode)
	switch {
	case !ok:
		return nil, refuse("That is for a custom game, and this table plays %s. `/game status` shows what you can do.", s.info.Title)
	case s.Phase == signingUp:
		return nil, errNotStarted
	}
	return m, nil
}

func (custom) choices() []string      { return nil }
func (custom) contender() games.Seat  { return games.Public }
func (custom) oneSeatEach() bool      { return false }
func (custom) partPlayed(string) bool { return false }
func (s custom) inPlay() bool         { return s.Match.begun() }

func (s custom) arrive() { s.invite() }

func (s custom) open(in Open) {
	s.Turns = &turns{Host: in.By}
	if s.options.KeepWaiting || s.options.Mode == silenceMode {
		s.Clocks.LastCall = false // the deadline itself is only a prod
	}
}

func (s custom) start(in Start) error {
	switch {
	case len(s.People) == 0:
		return errNobodyJoined
	case in.House != 0:
		return Refusal("The house takes no seat in a custom game. Leave `house` out.")
	}
	s.Phase = playing
	s.announce(in.By, "start", "", "🎬 %s starts the game.", text.Mention(in.By.User))
	s.beginRecord()
	return nil
}

// beginRecord commits to the match's dice, and logs who is at the table.
func (s custom) beginRecord() {
	s.Match.Refereed = true
	s.seatPeople()
	s.commitToDice()
	s.log(Entry{Event: record.SetupEvent})
	for _, p := range s.People {
		s.log(Entry{Player: p.Player, Event: "join", Lines: []string{text.Mention(p.User) + " is at the table."}})
	}
}

// seatPeople must follow every change to the people or their order, which is all that seats are here.
func (s *step) seatPeople() {
	s.Match.Seats = nil
	for i, p := range s.People {
		s.Match.addSeat(games.Seat(i), p.Player)
	}
}

func (s custom) join(who Player, asked string) error {
	if s.Has(who.User) {
		return Refusal("You are already at this table. `/game status` shows where things stand.")
	}
	if decision, ok := placeAsked(asked); ok {
		return s.takePlace(who, decision)
	}
	if most := min(s.env.MaxPeople, maxCustomPeople); len(s.People) >= most {
		return refuse("This table is full, at %d people. Ask a host to open another.", most)
	}
	s.admit(who)
	s.seatPeople()
	s.reply("You are in. I will ping you when you are needed.")
	if s.inPlay() {
		s.notify(who, "join", "", "🪑 %s joins the table.", text.Mention(who.User))
		s.reply("You are in. `/game status` shows where things stand.")
	}
	return nil
}

func (s custom) unseat(user string) bool {
	s.handOn(user, Player{})
	return false
}

// handOn gives a person's place to an heir, or closes it up for nobody.
func (s custom) handOn(user string, heir Player) {
	s.format.(mode).release(user, heir.User)
	if w := s.waitOf(user); w != nil {
		s.endWait(w)
	}
	delete(s.Match.Waited, user)
	if heir.User != "" {
		*s.person(user) = person{Player: heir}
		s.called = heir.User
	}
	s.dismiss(user)
	s.seatPeople()
	s.retimed = true
}

func (s custom) replace(in Replace) error {
	switch {
	case in.Old.User == "":
		return Refusal("Say whom to replace, in `player`. A custom game's seats have no names.")
	case !s.Has(in.Old.User):
		return refuse("%s is not at this table. `/game status` shows who is.", text.Mention(in.Old.User))
	case s.Has(in.With.User):
		return refuse("%s is at this table already. Choose someone else, or leave `with` out to take %s off it.", text.Mention(in.With.User), text.Mention(in.Old.User))
	}
	change := fmt.Sprintf("brings in %s for %s", text.Mention(in.With.User), text.Mention(in.Old.User))
	if in.With.User == "" {
		change = "takes " + text.Mention(in.Old.User) + " off the table"
	}
	s.handOn(in.Old.User, in.With)
	event := "replace"
	if !s.inPlay() {
		event = "relist" // the record follows people from the start of play
	}
	s.announce(in.By, event, in.Old.User+">"+in.With.User, "🔁 %s %s.", text.Mention(in.By.User), change)
	s.reply("Done.")
	if s.empty() {
		return errNobodyLeft
	}
	return nil
}

// logMove puts a person's turn in the record.
func (s custom) logMove(user string, move games.Move, words string, lines ...string) {
	s.log(Entry{
		Player: s.person(user).Player, Seat: seatName(s.info, s.Match.seatOf(user)),
		By: mover(record.MoverOf(move)), Move: move, Words: words, Lines: lines,
	})
}

// tellMove logs a turn, and tells the channel of it.
func (s custom) tellMove(user string, move games.Move, format string, args ...any) {
	s.say(format, args...)
	s.logMove(user, move, "", s.lines[len(s.lines)-1])
}

// watchPeople pauses a table that nobody is playing at, and wakes one that was paused for their absence.
func (s custom) watchPeople() {
	s.watchAbsence()
	s.pauseIfDeserted()
}

// awaitAll gives a wait to everyone who needs one. They are pinged, unless they only join a prod that is up.
func (s custom) awaitAll(needed func(user string) bool) (joined []*wait) {
	fresh := s.Wait == nil
	for _, p := range s.People {
		if s.Awaits(p.User) || !needed(p.User) {
			continue
		}
		w := s.openWait(p.User)
		if fresh || p.User == s.called {
			s.prompt(w, true)
		} else {
			joined = append(joined, w)
		}
	}
	return joined
}

func (s custom) followAbsences() error {
	if s.held() {
		return nil
	}
	for _, w := range s.waits() {
		if err := s.retime(w, func() { s.followAbsence(w) }); err != nil {
			return err
		}
	}
	return nil
}

func (s custom) hostMention() string { return cmp.Or(text.Mention(s.Turns.Host.User), "Hosts") }

func (s custom) hostPing() []string {
	return slices.DeleteFunc([]string{s.Turns.Host.User}, func(user string) bool { return user == "" })
}
