package table

import (
	"slices"
	"time"

	"turnkeeper/games/text"
)

// waits lists every open wait. They are all under one prod, so their clocks stop and start together.
func (t *Table) waits() []*wait {
	if t.Wait == nil {
		return nil
	}
	return append([]*wait{t.Wait}, t.Others...)
}

func (t *Table) setWaits(waits []*wait) {
	t.Wait, t.Others = nil, nil
	if len(waits) > 0 {
		t.Wait, t.Others = waits[0], waits[1:]
	}
}

func (t *Table) findWait(is func(*wait) bool) *wait {
	if t.Wait == nil || is(t.Wait) {
		return t.Wait
	}
	if i := slices.IndexFunc(t.Others, is); i >= 0 {
		return t.Others[i]
	}
	return nil
}

func (t *Table) waitOf(user string) *wait {
	return t.findWait(func(w *wait) bool { return w.User == user })
}

func (t *Table) waitFor(decision int) *wait {
	return t.findWait(func(w *wait) bool { return w.Decision == decision })
}

// firstDue returns the wait that ends first. There must be one.
func (t *Table) firstDue(now Moment) *wait {
	return slices.MinFunc(t.waits(), func(a, b *wait) int { return a.deadline(now).Compare(b.deadline(now)) })
}

// wordAwaited names those who are awaited, in few enough words for a line of a list.
func (t *Table) wordAwaited() string {
	const most = 5
	var users []string
	for _, w := range t.waits() {
		users = append(users, w.User)
	}
	return text.MentionAll(users, most)
}

// openWait adds a wait with the full time. The caller must prompt for it, or add it to the prod that is up.
func (s *step) openWait(user string) *wait {
	w := &wait{
		Decision: s.nextSerial(), User: user, Since: s.env.Now.Wall, AfterLate: s.timedOut, Follows: s.waitEnded,
		prodProgress: prodProgress{Prodded: true}, cursor: cursor{FirstID: s.env.Now.NextID},
	}
	w.Allowed = s.Clocks.PlayerDeadline
	if first := s.Wait; first != nil { // the prod and the place in the channel are the table's
		w.Prompt, w.Joined, w.Reopened = first.Prompt, first.firstPrompt(), first.Reopened
		w.Opened, w.FirstID, w.Read = first.Opened, first.FirstID, first.Read
		w.LastPost = s.env.Now.NextID
	}
	s.setWaits(append(s.waits(), w))
	return w
}

// addToProd shows a new wait in the prod that others are under already, with no ping.
func (s *step) addToProd(w *wait) {
	w.Calendar = s.calendar(w.User)
	s.takeUp(w, w.Calendar)
	s.showDeadline(w, s.Wait.Running(), "")
}

func (s *step) endWait(w *wait) {
	s.stopWaiting(w)
	s.setWaits(slices.DeleteFunc(s.waits(), func(other *wait) bool { return other == w }))
	s.waitEnded, s.retimed = true, s.retimed || s.Wait != nil
}

// closeWaits ends every wait, unanswered.
func (s *step) closeWaits() {
	for s.Wait != nil {
		s.closeWait("")
	}
}

// prompt has the step end by showing the open decisions in a new message, in place of the
// last one. Every clock stands still until that is delivered. A ping is for w's person alone.
func (s *step) prompt(w *wait, ping bool) {
	serial := s.nextSerial()
	for _, each := range s.waits() {
		each.Stop(s.env.Now.Play)
		each.Prompt, each.Stale = serial, false
	}
	s.prompting = true
	if ping {
		w.Owed = w.Prompt
		// A ping so near the contender's prod, or the end, stands in for it or the last call.
		elapsed := w.Reading(s.env.Now.Play)
		w.Prodded = w.Prodded || elapsed >= s.Clocks.ContenderProd-s.Clocks.ContenderProd/6
		w.Reminded = w.Reminded || elapsed >= w.lastCall(s.Clocks)
	}
}

// showDeadline tells of a change to one person's deadline, in a new prod that begins with the
// news. A shared prod is edited instead. running is whether the clocks ran before the change.
func (s *step) showDeadline(w *wait, running bool, news string) {
	if !s.format.sharesProd() {
		s.say("%s", news)
		s.prompt(w, false)
		return
	}
	w.Shown, s.retimed = time.Time{}, true
	if running {
		s.startAsShown(w, s.env.Now.Wall)
	}
}

// retime runs a change that may show a new deadline. If an outage or a jump of the clock had moved
// that already, it is told in a new prod. An edit would hide the slip from the [Recheck] that is to
// come, and Discord refuses one in a thread that has been archived meanwhile.
func (s *step) retime(w *wait, change func()) error {
	shown, slipped := w.Shown, w.Running() && !s.postponed && w.slipped(s.env.Now, s.Clocks)
	change()
	if !slipped || s.prompting || w.Shown.Equal(shown) {
		return nil
	}
	w.Shown = shown
	return Recheck{}.apply(s)
}

// reopen asks for the open decisions anew. Posts from before no longer count.
func (s *step) reopen() {
	for _, w := range s.waits() {
		w.Opened, w.Asked = 0, nil
		s.prompt(w, w.Pencil == nil) // or the pencil's reply has the ping
	}
	for _, w := range s.waits() {
		w.Reopened = w.Prompt
	}
	if s.pencil() != nil {
		s.restartPencil()
	}
}
