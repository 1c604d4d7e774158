package table

import (
	"fmt"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// together is the custom table that awaits everyone at once, in rounds. While a round is
// open, each person has either a wait or an answer. It closes when no wait is left.
type together struct{ custom }

// An answer is how a person's part in the open round stands. Until the round closes they can
// change it, even if it is a miss: nothing has been revealed.
type answer struct {
	User  string     `json:"user"`
	Move  games.Move `json:"move"`
	Words string     `json:"words,omitempty"` // sealed: they are in no log or message until the reveal
}

func (a answer) isIn() bool { return a.Move == record.Done || a.Move == record.Submit }

func (t *turns) answerOf(user string) answer {
	if i := slices.IndexFunc(t.Answers, func(a answer) bool { return a.User == user }); i >= 0 {
		return t.Answers[i]
	}
	return answer{}
}

func (together) sharesProd() bool { return true }

func (s together) release(user, _ string) {
	s.Turns.Answers = slices.DeleteFunc(s.Turns.Answers, func(a answer) bool { return a.User == user })
}

// settle puts an answer in place of a person's wait, or of their last answer.
func (s together) settle(a answer) {
	s.release(a.User, "")
	s.Turns.Answers, s.retimed = append(s.Turns.Answers, a), true
	if w := s.waitOf(a.User); w != nil {
		s.endWait(w)
	}
}

func (s together) advance() error {
	// This ends, since a table at which everyone is away is paused before it opens a round.
	for s.inPlay() {
		s.watchAbsence()
		if s.Turns.Closed {
			break
		}
		if s.Turns.Round == 0 {
			s.openRound()
		}
		if len(s.Turns.Answers) < len(s.People) { // or the round needs nobody to close it
			s.pauseIfDeserted()
		}
		s.awaitRound()
		if s.Wait != nil || s.held() {
			break
		}
		s.closeRound()
	}
	return s.followAbsences()
}

func (s together) openRound() {
	s.Turns.Round++
	s.Turns.Serial, s.Turns.Closed = s.nextSerial(), false
}

// awaitRound awaits everyone who has no answer. Someone who joins midway gets what the
// others have left, so that joining cannot hold a round open.
func (s together) awaitRound() {
	isOut := func(user string) bool { return s.Turns.answerOf(user).Move == "" }
	for _, p := range s.People {
		switch away := s.playsWithout(p.User); {
		case away && isOut(p.User) && !s.held():
			s.settle(answer{User: p.User, Move: record.Away})
		case !away && s.Turns.answerOf(p.User).Move == record.Away && s.Wait != nil:
			s.release(p.User, "")
		}
	}
	var left time.Duration
	called := false
	for _, w := range s.waits() {
		left, called = max(left, w.ownLeft(s.env.Now.Play)), called || w.Reminded
	}
	for _, w := range s.awaitAll(isOut) {
		w.Allowed, w.Reminded = left, called
		s.addToProd(w)
	}
}

// closeRound reveals the submissions, names who missed the round, and begins the next or asks a host to.
func (s together) closeRound() {
	var answers []answer
	for _, p := range s.People {
		answers = append(answers, s.Turns.answerOf(p.User))
	}
	s.reveal(answers)
	without := map[games.Move][]string{}
	for _, a := range answers {
		if !a.isIn() {
			without[a.Move] = append(without[a.Move], a.User)
			s.logMove(a.User, a.Move, "")
		}
		if a.Move == record.Miss {
			s.person(a.User).Missed++
		}
	}
	news := fmt.Sprintf("🏁 Round %d is over.", s.Turns.Round)
	for _, kind := range []struct {
		move  games.Move
		label string
	}{{record.Miss, "Missed it"}, {record.Skip, "Skipped"}, {record.Away, "Away"}} {
		if users := without[kind.move]; len(users) > 0 {
			news += fmt.Sprintf(" %s: %s.", kind.label, text.MentionAll(users, maxCustomPeople))
		}
	}
	s.announce(Player{}, "round", fmt.Sprint(s.Turns.Round), "%s", news)
	s.Turns.Answers, s.Turns.Closed = nil, true
	if !s.options.HostRounds {
		s.openRound()
		return
	}
	s.askForRound()
}

func (s together) arrive() {
	s.custom.arrive()
	if s.Turns.Closed {
		s.askForRound()
	}
}

func (s together) askForRound() {
	s.send(Message{
		Tail: s.hostMention() + ", begin the next round when you are ready.",
		Ping: s.hostPing(), Offer: &offer{Kind: offerRound, N: s.Turns.Serial},
	})
}

func (s together) needRound() error {
	if s.Turns.Closed {
		return refuse("Round %d is over, and a host has yet to begin the next. I will ping you when they do.", s.Turns.Round)
	}
	return nil
}

func (s together) done(who, next Player) error {
	if next.User != "" {
		return errNoNext
	}
	if err := s.needRound(); err != nil {
		return err
	}
	if s.Turns.answerOf(who.User).isIn() {
		return refuse("You are in for round %d already. Until it closes, `/game submit` can lodge or change your text.", s.Turns.Round)
	}
	s.person(who.User).Missed = 0
	s.settle(answer{User: who.User, Move: record.Done})
	s.logMove(who.User, record.Done, "")
	s.reply("You are in for round %d.", s.Turns.Round)
	return nil
}

func (s together) hearAwaited(w *wait, p Post) error { return s.hearDone(w, p) }

func (s together) expire(w *wait) error {
	if w.waiting() {
		s.settle(answer{User: w.User, Move: record.Away})
	} else {
		s.settle(answer{User: w.User, Move: record.Miss})
	}
	return nil
}

func (s together) skip(in Skip) error {
	if in.Ask && s.turnJustChanged() {
		s.reply("Round %d has only just begun. Close it, without %s?", s.Turns.Round, s.wordAwaited())
		s.out.Reply.Buttons = skipButtons(s.Wait, "Yes, close it")
		return nil
	}
	s.reply("Skipped %s.", s.wordAwaited())
	s.announce(in.By, "skip", "", "⏭️ %s closes the round.", text.Mention(in.By.User))
	for _, w := range s.waits() {
		s.settle(answer{User: w.User, Move: record.Skip})
	}
	return nil
}

func (s together) ask() string {
	return s.waysToSayDone() + ", or seal some text with `/game submit`"
}

func (together) late() string { return "the round goes on without them" }

func (s together) call() (words, user string) {
	return fmt.Sprintf("**Round %d**: %s.", s.Turns.Round, s.ask()), ""
}

func (s together) board(user string) Speech {
	speech := s.custom.board(user)
	switch own := s.Turns.answerOf(user); {
	case s.Turns.Closed:
		speech.Text = text.Paragraphs(speech.Text, fmt.Sprintf("Round %d is over, and a host begins the next.", s.Turns.Round))
		speech.Buttons = s.buttons(offer{Kind: offerRound, N: s.Turns.Serial})
	case own.Words != "":
		speech.Text = text.Paragraphs(speech.Text, "🔒 Your sealed text, which only you can see: "+quote(own.Words))
	case own.isIn():
		speech.Text = text.Paragraphs(speech.Text, "You are in for this round.")
	}
	return speech
}

// NextRound is a host's start of a round, at a table whose rounds wait for one.
type NextRound struct {
	By    Player
	After int // the button's number
}

func (in NextRound) apply(s *step) error {
	rounds, ok := s.format.(together)
	switch {
	case !ok || !s.Turns.Closed || in.After != s.Turns.Serial:
		return Refusal("That round has begun already, so this press did nothing. `/game status` shows where things stand.")
	case s.held():
		return s.holds().refusePlay()
	}
	for _, p := range s.People {
		p.Missed = 0 // a table that a host has just moved on is not deserted
	}
	rounds.openRound()
	s.announce(in.By, "next", "", "▶️ %s begins the next round.", text.Mention(in.By.User))
	s.reply("Round %d has begun.", s.Turns.Round)
	return nil
}
