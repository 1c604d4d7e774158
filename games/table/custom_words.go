package table

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games/span"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

func (custom) whyPause() string { return "there is nobody to keep turns for" }

// help is empty, since the rules that follow it say all there is.
func (custom) help(string) string { return "" }

func (s custom) heading() string { return "## " + s.Title(s.game) }

func (s custom) roster() string {
	lines := []string{s.heading() + s.wordWelcome(), s.info.Pitch + " " + s.options.howItGoes()}
	if s.Clocks.DaysOff != 0 {
		lines = append(lines, "🗓️ "+s.Clocks.wordDaysOff())
	}
	if s.inPlay() {
		return strings.Join(append(lines, "The game is on, and you can join at any time."), "\n")
	}
	return text.Paragraphs(strings.Join(lines, "\n"), "**Players**: "+text.MentionAll(s.users(), maxNamed),
		"Press **Join**, and a host starts when ready.\n-# The deadline is "+span.Format(s.Clocks.PlayerDeadline)+".")
}

func (s custom) signupButtons() []Button {
	buttons := []Button{{Verb: VerbJoin, N: s.Opening, Label: "Join", Primary: true}}
	if s.Phase == signingUp {
		buttons = append(buttons, s.startButton())
	}
	return buttons
}

func (s custom) turnButtons(offer) []Button {
	return []Button{{Verb: VerbDone, N: s.Turns.Serial, Label: s.game.Control(record.Done).Label, Primary: true}}
}

func (s custom) waysToSayDone() string {
	if s.env.Blind {
		return "press **Done** or use `/game done`"
	}
	return "press **Done** or post **done** in bold"
}

func (s custom) tableRules() []string {
	lines := []string{"### At this table", "- The deadline is " + span.Format(s.Clocks.PlayerDeadline) + "."}
	if s.Clocks.DaysOff != 0 {
		lines = append(lines, "- "+s.Clocks.wordDaysOff())
	}
	if s.Clocks.LastCall {
		lines = append(lines, "- There is one last call, when a sixth of the time is left.")
	}
	return lines
}

func (s custom) newsRoom(call string) int {
	const spare = 200 // for those who join while the prod is up
	return maxText - spare - text.Length(call) - text.Length(s.wordWaits(Message{}, 0))
}

func (s custom) wordProd(m Message, speech *Speech) {
	room := maxText - text.Length(m.Tail+m.Text) - len("\n\n\n")
	waits := s.wordWaits(m, room)
	speech.Text = text.Paragraphs(m.Tail+"\n"+waits, m.Text)
	if text.Length(waits) > room {
		speech.Text = m.Tail + "\n" + waits
	}
	var users []string
	for _, w := range s.waits() {
		users = append(users, w.User)
		if w.Owed != 0 {
			speech.Ping = append(speech.Ping, w.User)
		}
	}
	speech.Bare = text.MentionAll(users, maxCustomPeople) + ", the table is waiting on you. See `/game status`."
}

// wordWaits says who is awaited and until when. If a line for each deadline would not fit
// the room, it gives only the first.
func (s custom) wordWaits(m Message, room int) string {
	late, now := s.format.(mode).late(), s.env.Now
	if !s.format.sharesProd() {
		return s.wordAbsence(s.Wait) + fmt.Sprintf("⏳ The deadline is %s; then %s.", text.When(s.Wait.deadlineIn(m, now)), late)
	}
	waits := s.waits()
	slices.SortStableFunc(waits, func(a, b *wait) int { return a.deadlineIn(m, now).Compare(b.deadlineIn(m, now)) })
	var lines, all []string
	for rest := waits; len(rest) > 0; {
		due := rest[0].deadlineIn(m, now)
		var names []string
		for ; len(rest) > 0 && rest[0].deadlineIn(m, now).Unix() == due.Unix(); rest = rest[1:] {
			all, names = append(all, rest[0].User), append(names, wordWaiter(rest[0]))
		}
		lines = append(lines, fmt.Sprintf("⏳ Until %s: %s", text.When(due), text.List(names, "and")))
	}
	heading := fmt.Sprintf("Waiting on %d of %d. At a person's deadline, %s.\n", len(waits), len(s.People), late)
	if whole := heading + strings.Join(lines, "\n"); text.Length(whole) <= room {
		return whole
	}
	return heading + fmt.Sprintf("⏳ %s. The first deadline is %s, and `/game turns` has yours.",
		text.MentionAll(all, maxCustomPeople), text.When(waits[0].deadlineIn(m, now)))
}

func wordWaiter(w *wait) string {
	switch {
	case w.waiting():
		return text.Mention(w.User) + " (away, and waited for)"
	case w.Late > 0:
		return text.Mention(w.User) + " (overdue)"
	}
	return text.Mention(w.User)
}

func (s custom) board(user string) (speech Speech) {
	if !s.inPlay() {
		return s.signupBoard()
	}
	var turn string
	switch {
	case s.Wait == nil:
	case s.held():
		turn = "Waiting on " + s.wordAwaited() + ", once play goes on."
	case !s.format.sharesProd() && !s.Awaits(user):
		turn = "It is " + s.wordAwaited() + "'s turn.\n" + s.wordWaits(Message{}, maxText)
	default:
		call, _ := s.format.call()
		turn = call + "\n" + s.wordWaits(Message{}, maxText)
	}
	people := s.wordOrder()
	if s.format.sharesProd() {
		people = "**Players**: " + text.MentionAll(s.users(), maxCustomPeople)
	}
	speech.Text = text.Paragraphs(s.heading(), turn, s.holds().describe(), people)
	switch {
	case s.Awaits(user) && !s.held():
		speech.Buttons = s.format.turnButtons(offer{})
	case s.deserted() && s.Has(user):
		speech.Buttons = s.buttons(offer{Kind: offerResume})
	case !s.Has(user):
		speech.Buttons = s.signupButtons()
	}
	return speech
}
