package table

import (
	"cmp"
	"fmt"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/span"
	"turnkeeper/games/table/internal/clock"
	"turnkeeper/games/text"
)

// An absence is the awaited person's, present or to come, as the table last saw their settings.
//
// While the table waits for them, their own time is set aside and the wait's stopwatch counts
// the waiting instead. So pauses, outages and the calendar treat it as they do any deadline.
type absence struct {
	From   time.Time     `json:"from,omitzero"` // on the wall
	Until  time.Time     `json:"until"`
	Credit time.Duration `json:"credit,omitempty"` // how long the table would wait for them
	Aside  *ownTime      `json:"aside,omitempty"`  // set while it does
}

// ownTime is all of a wait that stands still while its person is waited for.
type ownTime struct {
	clock.Stopwatch
	allowance
	Prodded  bool `json:"prodded,omitempty"`
	Reminded bool `json:"reminded,omitempty"`
}

const defaultAwayHold = 7 * 24 * time.Hour

// LongestHold returns how long a table waits for one absent person in one game.
func (c Clocks) LongestHold() time.Duration { return cmp.Or(c.AwayHold, defaultAwayHold) }

// Away reports whether the absence has begun, and is not over.
func (s Settings) Away(now time.Time) bool { return !s.AwayFrom.After(now) && s.AwayUntil.After(now) }

func (s *loaded) away(user string) bool { return s.env.Settings(user).Away(s.env.Now.Wall) }

// credit returns how much longer this game would wait for someone who has these settings.
// It leaves out any waiting that is under way. A show waits only for its contender.
func (s *loaded) credit(user string, settings Settings) time.Duration {
	if !settings.Hold || !s.Match.begun() || s.format.contender() != games.Public && !s.isContender(user) {
		return 0
	}
	return max(0, s.Clocks.LongestHold()-s.Match.Waited[user])
}

// waitsFor reports whether a user is away, and their turns are kept for them.
func (s *loaded) waitsFor(user string) bool {
	settings := s.env.Settings(user)
	return settings.Away(s.env.Now.Wall) && s.credit(user, settings) > 0
}

// playsWithout reports whether a user is away, and their turns go to the dice or their game to the shelf.
func (s *loaded) playsWithout(user string) bool { return s.away(user) && !s.waitsFor(user) }

// waiting reports whether the wait's stopwatch is counting an absence.
func (w *wait) waiting() bool { return w.Away != nil && w.Away.Aside != nil }

// swapTime exchanges what the wait counts with what is set aside. The calendar stays, since it is the person's.
func (w *wait) swapTime() {
	next := *w.Away.Aside
	*w.Away.Aside = ownTime{w.Stopwatch, w.allowance, w.Prodded, w.Reminded}
	next.Calendar, next.Lead = w.Calendar, w.Lead
	w.Stopwatch, w.allowance, w.Prodded, w.Reminded = next.Stopwatch, next.allowance, next.Prodded, next.Reminded
}

// onOwnTime has change act on the person's own time, even if that is set aside.
func (s *step) onOwnTime(w *wait, change func()) {
	if !w.waiting() {
		change()
		return
	}
	w.swapTime()
	change()
	w.swapTime()
	if s.prompting {
		w.Stop(s.env.Now.Play)
	}
}

// ownLeft returns what is left of the person's own time.
func (w *wait) ownLeft(now time.Time) time.Duration {
	if w.waiting() {
		return w.Away.Aside.Left(now)
	}
	return w.Left(now)
}

// An outlook is what an absence does to a turn, if nothing changes.
type outlook int

const (
	unaffected outlook = iota
	cutShort           // the turn ends as the absence begins
	waitedOut          // the person's time goes on once they are back
	outlasted          // the waiting runs out before they are
)

// forecast returns when the turn ends if the clock runs from now on, and why then.
func (w *wait) forecast(now Moment) (time.Time, outlook) {
	a, due := w.Away, w.Deadline(now.Play, now.Wall)
	if a == nil || !w.waiting() && a.From.After(due) {
		return due, unaffected
	}
	spent, left := due, w.ownLeft(now.Play)
	if !w.waiting() {
		from := later(a.From, now.Wall)
		if a.Credit == 0 {
			return from, cutShort
		}
		spent, left = w.Calendar.Deadline(from, a.Credit), w.Calendar.Lasting(from, due)
	}
	if a.Until.After(spent) {
		return spent, outlasted
	}
	return w.Calendar.Deadline(later(a.Until, now.Wall), left), waitedOut
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// followAbsence brings the wait up to date with its person's absence, and shows any deadline that this moves.
func (s *step) followAbsence(w *wait) {
	now := s.env.Now
	if w.Pencil != nil {
		return
	}
	settings, who, was, running := s.env.Settings(w.User), s.person(w.User).Player, w.deadline(now), w.Running()
	waits := settings.Away(now.Wall) && s.credit(w.User, settings) > 0
	if w.waiting() && !waits {
		s.stopWaiting(w)
		s.announce(who, "return", "", "👋 %s is back, so their clock runs. The table can wait another %s for them in this game.",
			text.Mention(w.User), span.Format(max(0, s.Clocks.LongestHold()-s.Match.Waited[w.User]).Round(time.Second)))
		s.prompt(w, true)
	}
	switch {
	case !settings.AwayUntil.After(now.Wall):
		w.Away = nil
	case w.waiting():
		w.Away.Until = settings.AwayUntil
	default:
		w.Away = &absence{From: settings.AwayFrom, Until: settings.AwayUntil, Credit: s.credit(w.User, settings)}
	}
	switch {
	case waits && !w.waiting():
		w.Stop(now.Play)
		w.Away.Aside = &ownTime{Stopwatch: clock.Stopwatch{Allowed: w.Away.Credit}}
		w.swapTime()
		news := fmt.Sprintf("🏖️ %s is away, and has asked the table to wait. It can do so for %s in this game.",
			text.Mention(w.User), span.Format(w.Allowed.Round(time.Second)))
		s.log(Entry{Player: who, Event: "away", Lines: []string{news}})
		s.showDeadline(w, running, news)
	case !s.prompting && w.deadline(now).Sub(was).Abs() >= time.Second:
		s.showDeadline(w, running, fmt.Sprintf("🏖️ %s has changed when they are away, so here is the new deadline.", text.Mention(w.User)))
	}
	w.NextAbsence = s.nextAbsence(w)
}

// stopWaiting counts the waiting against the game's limit, and gives the wait its person's own time again.
func (s *step) stopWaiting(w *wait) {
	if !w.waiting() {
		return
	}
	if s.Match.Waited == nil {
		s.Match.Waited = map[string]time.Duration{}
	}
	s.Match.Waited[w.User] += w.Reading(s.env.Now.Play)
	w.swapTime()
	w.Away = nil
}

// stopWaitingFor ends a turn for which the table has waited as long as it may. No deadline was missed.
func (s *step) stopWaitingFor(w *wait) error {
	if w.Contender {
		return s.shelve("The show has waited as long as it can for %s, so their game goes on the shelf.")
	}
	s.say("🎲 The table has waited as long as it can for %s, so the magic dice stand in.", text.Mention(w.User))
	return s.finishTurnByDice()
}

// nextAbsence returns when the table must next act on the beginning or end of an absence, or zero.
func (s *loaded) nextAbsence(w *wait) (next time.Time) {
	consider := func(at time.Time) {
		if at.After(s.env.Now.Wall) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	if w.Away != nil {
		consider(w.Away.From)
		consider(w.Away.Until)
	}
	if contender := s.Match.holder(s.format.contender()).User; contender != "" && !w.Contender {
		consider(s.env.Settings(contender).AwayFrom)
	}
	if s.format.sharesProd() { // whoever is away and not awaited may be once they are back
		for _, p := range s.People {
			consider(s.env.Settings(p.User).AwayUntil)
		}
	}
	if w.waiting() || s.person(w.User).Missed > 0 { // another absence may then pause the table
		for _, p := range s.contestants() {
			consider(s.env.Settings(p.User).AwayFrom)
		}
	}
	return next
}

// wordAbsence says what the awaited person's absence does to their turn, if anything.
func (s *loaded) wordAbsence(w *wait) string {
	who := text.Mention(w.User)
	switch _, outlook := w.forecast(s.env.Now); {
	case outlook == unaffected:
		return ""
	case outlook == cutShort:
		return fmt.Sprintf("🏖️ This turn ends when %s goes away.\n", who)
	case !w.waiting():
		return fmt.Sprintf("🏖️ %s is away from %s, and the table will wait for up to %s.\n", who, text.Time(w.Away.From), span.Format(w.Away.Credit.Round(time.Second)))
	case outlook == outlasted:
		return fmt.Sprintf("🏖️ The table is waiting for %s, who is away for longer than it can.\n", who)
	}
	return fmt.Sprintf("🏖️ The table is waiting for %s, who is away until %s. Their clock runs from then.\n", who, text.Time(w.Away.Until))
}

// warnOfAbsence is for someone who joins while they are away.
func (s *loaded) warnOfAbsence(user string) string {
	settings, result := s.env.Settings(user), "so nothing will wait for you"
	switch {
	case !settings.Away(s.env.Now.Wall):
		return ""
	case settings.Hold && s.format.contender() == games.Public:
		result = "so the table will wait for you, for up to " + span.Format(s.Clocks.LongestHold()) + " a game"
	}
	return "\n**But you are marked as away** until " + text.When(settings.AwayUntil) + ", " + result + ". `/game back` ends that."
}
