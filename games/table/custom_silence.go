package table

import (
	"turnkeeper/games/span"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// silence is the custom table that awaits everyone all the time, each on a clock that their posts start again.
type silence struct{ custom }

func (silence) sharesProd() bool       { return true }
func (silence) release(string, string) {}

func (s silence) advance() error {
	if !s.inPlay() {
		return nil
	}
	if len(s.silent) > 0 {
		s.say("⏰ It has been a while, %s. A post would be welcome!", text.MentionAll(s.silent, maxNamed))
		s.silent = nil
	}
	s.watchPeople()
	for _, w := range s.waits() {
		if !s.held() && s.playsWithout(w.User) {
			s.endWait(w)
		}
	}
	if s.Wait == nil {
		s.Turns.Serial = s.nextSerial()
	}
	for _, w := range s.awaitAll(func(user string) bool { return !s.playsWithout(user) }) {
		s.addToProd(w)
	}
	return s.followAbsences()
}

// restart gives a person their whole time again. It is a new decision, so what was offered for the last one lapses.
func (s silence) restart(w *wait) {
	w.Joined = w.firstPrompt()
	w.Decision, w.Since, w.Late, w.Offered, w.QuietChanges = s.nextSerial(), s.env.Now.Wall, 0, false, 0
	s.refill(w)
	s.showLaterDeadline(w)
}

// refill keeps any longer time that a host has given.
func (s silence) refill(w *wait) {
	s.onOwnTime(w, func() {
		if w.Left(s.env.Now.Play) < s.Clocks.PlayerDeadline {
			s.startAgain(w)
		}
	})
}

func (s silence) hearAwaited(w *wait, p Post) error {
	if p.ID > w.LastPost && !s.held() {
		w.LastPost = p.ID
		s.rename(p.By)
		s.restart(w)
	}
	return nil
}

func (s silence) done(who, next Player) error {
	w := s.waitOf(who.User)
	switch {
	case next.User != "":
		return errNoNext
	case w == nil:
		return Refusal("You are marked as away, so you have no clock here. `/game back` ends that.")
	}
	s.restart(w)
	s.logMove(who.User, record.Done, "")
	s.reply("Your clock starts again, and runs until %s.", text.When(w.deadline(s.env.Now)))
	return nil
}

func (s silence) expire(w *wait) error {
	if w.waiting() {
		s.logMove(w.User, record.Away, "")
		s.endWait(w)
		return nil
	}
	s.silent = append(s.silent, w.User)
	s.prodAgain(w)
	return nil
}

// skip prods the person who is due first, since nobody holds up anyone else here. It is no miss.
func (s silence) skip(in Skip) error {
	w := s.firstDue(s.env.Now)
	s.announce(in.By, "skip", w.User, "⏭️ %s has %s prodded now.", text.Mention(in.By.User), text.Mention(w.User))
	s.refill(w)
	s.prompt(w, true)
	s.reply("There is no turn to skip here, so I prodded %s, who was due first.", text.Mention(w.User))
	return nil
}

func (s silence) ask() string {
	return "post at least once in every " + span.Format(s.Clocks.PlayerDeadline)
}
func (silence) late() string { return "I prod" }

func (s silence) call() (words, user string) { return "**Keep it going**: " + s.ask() + ".", "" }

func (s silence) turnButtons(offer) []Button {
	return []Button{{Verb: VerbDone, N: s.Turns.Serial, Label: "Still here", Primary: true}}
}
