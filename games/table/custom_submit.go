package table

import (
	"fmt"
	"slices"

	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// Submit seals a person's text until the round closes, in place of any that they had lodged.
type Submit struct {
	By   Player
	Text string
}

const maxSubmission = 1000 // characters

func (in Submit) apply(s *step) error {
	m, err := s.mode()
	if err != nil {
		return err
	}
	rounds, ok := m.(together)
	words := text.OneLine(in.Text)
	switch {
	case !ok:
		return Refusal("This table has no rounds, so nothing is sealed here, and your text was not kept. Post it in the channel instead.")
	case words == "":
		return Refusal("There is no text in that. To be in with none, use `/game done`.")
	case len([]rune(words)) > maxSubmission:
		return refuse("`text` can be at most %d characters long. Shorten it, and try again.", maxSubmission)
	}
	if err := s.needPlayer(in.By); err != nil {
		return err
	}
	if err := rounds.needRound(); err != nil {
		return err
	}
	if !s.Turns.answerOf(in.By.User).isIn() {
		s.log(Entry{Player: in.By, Event: "seal", Lines: []string{text.Mention(in.By.User) + " seals a submission."}})
	}
	s.person(in.By.User).Missed = 0
	rounds.settle(answer{User: in.By.User, Move: record.Submit, Words: s.directory().spellMentions(words)})
	s.reply("🔒 Your text for round %d is sealed. Until the round closes, only you can see it, in `/game status`, and `/game submit` changes it.", s.Turns.Round)
	if s.Wait == nil {
		s.reply("You were the last one in, so round %d is revealed.", s.Turns.Round)
	}
	return nil
}

// reveal posts and logs a round's submissions. They get messages of their own, which are never edited.
func (s together) reveal(answers []answer) {
	sealed := slices.DeleteFunc(slices.Clone(answers), func(a answer) bool { return a.Move != record.Submit })
	if len(sealed) == 0 {
		return
	}
	s.say("🔓 **Round %d, revealed**", s.Turns.Round)
	for _, a := range sealed {
		var lines []string
		for _, part := range quotableParts(a.Words) {
			lines = append(lines, fmt.Sprintf("%s: %s", text.Mention(a.User), quote(part)))
		}
		s.lines = append(s.lines, lines...)
		s.logMove(a.User, record.Submit, a.Words, lines...)
	}
	s.send(Message{})
}

// quotableParts halves a text that would not fit one message once it is escaped, which can double its length.
func quotableParts(words string) []string {
	const room = maxText - 100 // for a name, and the marks round the words
	if text.Length(text.Escape(words)) <= room {
		return []string{words}
	}
	runes := []rune(words)
	return []string{string(runes[:len(runes)/2]), string(runes[len(runes)/2:])}
}
