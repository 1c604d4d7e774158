package table

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

// Status shows one person the table, with what only they may see, and their
// moves if it is their turn.
func (t *Table) Status(env Env, user string) (Speech, error) {
	if !t.Live() {
		return Speech{}, errNoTable
	}
	s, err := t.load(env)
	if err != nil {
		return Speech{}, err
	}
	speech := s.format.board(user)
	var own string
	if p := s.person(user); p != nil && (p.Plan != nil || p.Orders != nil) {
		own, speech.Buttons = s.describePlans(p), append(speech.Buttons, s.withdrawButtons(p)...)
	} else if s.shelvedAndGone(user) {
		own = onTheShelf
	}
	speech.Text = t.directory().fillNames(text.Paragraphs(speech.Text, own))
	return speech, env.failed(nil)
}

// signupBoard stands in for the board while there is no game.
func (s *loaded) signupBoard() Speech {
	return Speech{Text: text.Paragraphs(s.format.roster(), s.holds().describe()), Buttons: s.format.signupButtons()}
}

func (s ruled) board(user string) (speech Speech) {
	if s.state == nil {
		return s.signupBoard()
	}
	view := s.state.View(s.Match.seatOf(user))
	speech.Text = text.Paragraphs(s.wordTurn(view, user), s.holds().describe(), view.Text(s.Match.mention), s.lineup().cast())
	speech.Picture = func() games.Picture { return s.Match.draw(view) }
	switch {
	case s.Awaits(user) && !s.held():
		speech.Buttons = append(s.moveButtons(), s.turnOrderButtons()...)
	case s.deserted() && s.Has(user):
		speech.Buttons = s.buttons(offer{Kind: offerResume})
	}
	if s.Awaits(user) && s.Wait.Pencil != nil {
		speech.Buttons = append(speech.Buttons, s.ownPencilButtons()...)
	}
	return speech
}

func (s *loaded) wordTurn(view games.View, user string) string {
	w := s.Wait
	switch {
	case w == nil:
		return ""
	case w.Pencil != nil && w.User == user:
		return s.describePencil()
	case w.Pencil != nil:
		return fmt.Sprintf("It is %s's turn, and they have a move pencilled in.", text.Mention(w.User))
	case s.held():
		return fmt.Sprintf("It is %s's turn, with %s on the clock.", text.Mention(w.User), span.Format(w.ownLeft(s.env.Now.Play).Round(time.Second)))
	case w.User == user:
		prompt := view.Prompt()
		return s.wordDecision("**Your turn**: "+prompt.Ask+".", prompt, w.deadline(s.env.Now))
	}
	return fmt.Sprintf("It is %s's turn.\n%s", text.Mention(w.User), s.wordClock("They have", "play for them", w.deadline(s.env.Now)))
}

// Deadline returns when the open decision is due, or the first of several. It is
// zero if there is none, or while the table is held.
func (t *Table) Deadline(now Moment) time.Time {
	if t.Wait == nil {
		return time.Time{}
	}
	return t.DeadlineOf(t.firstDue(now).User, now)
}

// DeadlineOf is [Table.Deadline] for one person.
func (t *Table) DeadlineOf(user string, now Moment) time.Time {
	if w := t.waitOf(user); w != nil && !t.held() {
		return w.deadline(now)
	}
	return time.Time{}
}

// WaitingSince returns when the oldest open decision began, or zero if there is none.
func (t *Table) WaitingSince() time.Time {
	if t.Wait == nil {
		return time.Time{}
	}
	return slices.MinFunc(t.waits(), func(a, b *wait) int { return a.Since.Compare(b.Since) }).Since
}

// Summary says in one line whom the table waits on and since when, or what holds it.
func (t *Table) Summary(now Moment) string {
	var line string
	switch {
	case t.Phase == signingUp:
		line = fmt.Sprintf("signing up, with %d joined", len(t.People))
	case t.Wait != nil:
		line = fmt.Sprintf("waiting on %s since %s", t.wordAwaited(), text.Relative(t.WaitingSince()))
	case t.Turns != nil && t.Turns.Closed:
		line = "waiting for a host to begin the next round"
	case !t.Match.begun():
		line = "waiting for a contender"
	case t.held():
		line = "between turns"
	default:
		line = "playing by itself"
	}
	if due := t.Deadline(now); !due.IsZero() {
		line += ", due " + text.Relative(due)
	}
	return t.directory().fillNames(strings.TrimSpace(line + ". " + strings.ReplaceAll(t.holds().describe(), "\n", " ")))
}
