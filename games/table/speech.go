package table

import (
	"fmt"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

// A Speech is a message in its final words.
type Speech struct {
	Text    string // empty if there is no longer anything to say
	Ping    []string
	Silent  bool // it comes in someone's quiet hours, so it must bring no push notification
	Buttons []Button
	Picture func() games.Picture // nil if there is none

	// Bare is set when play depends on the message. It is the least that would
	// do, should Discord refuse the rest.
	Bare string
}

// Word finishes an outbox message at the moment of sending, so that the
// deadline it shows is the true one. An overtaken prod keeps only its news.
func (t *Table) Word(env Env, m Message) (Speech, error) {
	speech := Speech{Text: text.Paragraphs(m.Text, m.Tail), Ping: m.Ping}
	if m.Offer != nil {
		s, err := t.load(env)
		if err != nil {
			return Speech{}, err
		}
		s.wordOffer(m, &speech)
	}
	speech.Silent = env.silences(m, speech.Ping)
	known := append(t.directory(), m.Names...)
	speech.Text, speech.Bare = known.fillNames(speech.Text, speech.Ping...), known.fillNames(speech.Bare, speech.Ping...)
	return speech, env.failed(nil)
}

func (s *loaded) wordOffer(m Message, speech *Speech) {
	if !s.stands(*m.Offer) {
		if m.Edit == 0 {
			speech.Text = m.Text
		}
		return
	}
	speech.Buttons = s.buttons(*m.Offer)
	switch m.Offer.Kind {
	case offerReturn:
		speech.Text, speech.Bare = reachedAgain, "I am back."
	case offerTurn:
		s.format.wordProd(m, speech)
	case offerPencil:
		s.wordPencil(m, speech)
	}
}

func (s ruled) wordProd(m Message, speech *Speech) {
	w, view := s.Wait, s.state.View(games.Public)
	speech.Text = s.layOutProd(m, view, w.deadlineIn(m, s.env.Now))
	speech.Picture = func() games.Picture { return s.Match.draw(view) }
	speech.Bare = fmt.Sprintf("%s, it is your turn until %s. See `/game status`.", text.Mention(w.User), text.Time(w.deadline(s.env.Now)))
	if w.Owed != 0 {
		speech.Ping = append([]string{w.User}, m.Ping...)
	}
}

// deadlineIn returns the deadline that a prod shows.
func (w *wait) deadlineIn(m Message, now Moment) time.Time {
	if m.Edit != 0 && !w.Shown.IsZero() {
		return w.Shown // if it has slipped since, a new message will say so
	}
	return w.deadline(now)
}

// layOutProd puts first what a phone must show, then the news, and the board last.
// [step.send] has kept room for them all, unless the game's own words fill the
// message, or have grown since.
func (s *loaded) layOutProd(m Message, view games.View, deadline time.Time) string {
	prompt := view.Prompt()
	head := s.wordDecision(m.Tail, prompt, deadline)
	for _, board := range []string{view.Text(s.Match.mention), "-# `/game status` has the board in words."} {
		if whole := text.Paragraphs(head, m.Text, board); text.Length(whole) <= maxText {
			return whole
		}
	}
	prompt.Stakes = ""
	return text.Paragraphs(s.wordDecision(m.Tail, prompt, deadline), m.Text)
}

// wordDecision tells the awaited person what to do, what is at stake, and by when.
func (s *loaded) wordDecision(call string, prompt games.Prompt, due time.Time) string {
	if prompt.Stakes != "" {
		call += "\n" + prompt.Stakes
	}
	return call + "\n" + s.wordClock("You have", prompt.Late, due) + s.blindNote()
}

func (s *loaded) blindNote() string {
	if s.env.Blind {
		return "\n-# I cannot read posts (my Message Content intent is off), so use a button or `/game move`."
	}
	return ""
}

// wordClock says when the open decision is due, and what happens then.
func (s *loaded) wordClock(subject, late string, due time.Time) string {
	w := s.Wait
	deadline, absence := text.When(due), s.wordAbsence(w)
	switch {
	case !w.Contender:
		return absence + fmt.Sprintf("⏳ %s until %s; then the magic dice %s.", subject, deadline, late)
	case absence != "":
		return absence + fmt.Sprintf("⏳ %s until %s; then the game is shelved.", subject, deadline)
	case w.Fixed:
		return fmt.Sprintf("⏳ %s until %s, as a host has set; then the game is shelved. Posting does not put that off.", subject, deadline)
	case w.Limited:
		return fmt.Sprintf("⏳ %s until %s, as others are queued; then the game is shelved. Posting does not put that off.", subject, deadline)
	}
	return fmt.Sprintf("⏳ After %s of silence the game is shelved: as things stand, on %s.", span.Format(w.fullTime(s.Clocks)), deadline)
}
