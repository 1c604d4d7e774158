package simulation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
)

// A claimed is a person's word that they are done.
type claimed struct {
	user, next string
	in         *standin.Interaction // nil for a post

	void    bool // it must have no effect
	binding bool // a post that answered the prod, so no miss may follow

	acknowledged, refused bool
}

// A lodged is a submission or a roll, which the oracle knows by a word in its text.
type lodged struct {
	user, word string
	in         *standin.Interaction
	round      int

	answer                string // empty if a crash lost it
	acknowledged, refused bool
	withdrawn             bool // its author left before the reveal
	recorded, told        bool
}

func (t *lodged) sealed() bool { return strings.HasPrefix(t.word, "sealed") }

var (
	lodgedWords = regexp.MustCompile(`(?:sealed|rolled)\d+x`)
	doneAnswer  = regexp.MustCompile(`^(Your turn is over|You are in for round \d+\.|Your clock starts again)`)
	textAnswer  = regexp.MustCompile(`round (\d+) is sealed|last one in, so round (\d+)|^You rolled (\*\*.*?\*\*)`)
)

func (t *turns) claim(c claimed) {
	if c.in != nil {
		t.claims = append(t.claims, &c)
	}
}

func answerTo(in *standin.Interaction) string {
	if answers := in.Messages(); len(answers) > 0 {
		return answers[0].Content
	}
	return ""
}

func (t *turns) readAnswers() {
	for _, c := range t.claims {
		if c.in != nil {
			answer := answerTo(c.in)
			c.acknowledged = doneAnswer.MatchString(answer)
			c.refused = answer != "" && !c.acknowledged
		}
	}
	for _, text := range t.texts {
		if text.answer != "" {
			continue
		}
		text.answer = answerTo(text.in)
		found := textAnswer.FindStringSubmatch(text.answer)
		text.acknowledged, text.refused = found != nil, found == nil && text.answer != ""
		if found != nil && text.sealed() {
			text.round, _ = strconv.Atoi(found[1] + found[2]) // the pattern has only digits there
		}
	}
}

func (w *world) matchDone(at *watch, user string) *claimed {
	fits := func(c *claimed) bool { return c.user == user && !c.void && !c.refused }
	for _, best := range []func(*claimed) bool{
		func(c *claimed) bool { return fits(c) && c.acknowledged },
		func(c *claimed) bool { return fits(c) && c.next != "" && at.awaits(c.next) },
		fits,
	} {
		if i := slices.IndexFunc(at.claims, best); i >= 0 {
			c := at.claims[i]
			at.claims = slices.Delete(at.claims, i, i+1)
			return c
		}
	}
	w.fail("no move doubled", "the record in %s has a done from %s, who did not say so at that turn", at.channel, user)
	return nil
}

func (w *world) matchText(at *watch, e table.Entry) *lodged {
	t := w.texts[lodgedWords.FindString(e.Words)]
	if t == nil || t.user != e.User || t.refused || t.withdrawn || t.recorded {
		w.fail("no move doubled", "the record in %s has %q from %s, which is %+v", at.channel, e.Words, e.User, t)
	}
	t.recorded = true
	return t
}

func (w *world) matchRoll(at *watch, e table.Entry) {
	t := w.matchText(at, e)
	if found := textAnswer.FindStringSubmatch(t.answer); found != nil && !strings.Contains(strings.Join(e.Lines, "\n"), found[3]) {
		w.fail("no move lost", "%s was told %q, and %s was told %q", e.User, t.answer, at.channel, e.Lines)
	}
}

// matchSubmission demands that what is revealed be its author's last word.
func (w *world) matchSubmission(at *watch, e table.Entry) {
	t := w.matchText(at, e)
	i := slices.Index(at.texts, t)
	if i < 0 || t.acknowledged && t.round != at.round {
		w.fail("revealed once", "%s revealed %q in round %d, and it was for round %d", at.channel, t.word, at.round, t.round)
	}
	for j, other := range at.texts {
		if other.user != t.user || !other.sealed() || other.round != t.round {
			continue
		}
		if j > i && other.acknowledged {
			w.fail("no move lost", "%s revealed %q, which had been changed to %q", at.channel, t.word, other.word)
		}
		other.withdrawn = other.withdrawn || j < i
	}
}

func (t *turns) withdraw(user string) {
	for _, text := range t.texts {
		text.withdrawn = text.withdrawn || text.user == user && text.sealed()
	}
}

// checkRevealed demands that a round leave nothing sealed behind.
func (w *world) checkRevealed(at *watch) {
	at.texts = slices.DeleteFunc(at.texts, func(t *lodged) bool {
		over := t.sealed() && t.round <= at.round
		if over && t.acknowledged && !t.recorded && !t.withdrawn {
			w.fail("no move lost", "round %d in %s closed without %q from %s", at.round, at.channel, t.word, t.user)
		}
		return over
	})
}

func (w *world) checkNothingLost(at *watch) {
	at.claims = slices.DeleteFunc(at.claims, func(c *claimed) bool {
		if c.acknowledged {
			w.fail("no move lost", "%s was told in %s that they were done, and it is not in the record", c.user, at.channel)
		}
		return c.in != nil
	})
	at.texts = slices.DeleteFunc(at.texts, func(t *lodged) bool {
		switch {
		case t.sealed() && t.recorded:
			w.fail("sealed text", "the record in %s has %q, and its round is open", at.channel, t.word)
		case !t.sealed() && t.acknowledged && !t.recorded:
			w.fail("no move lost", "%s was told %q in %s, and it is not in the record", t.user, t.answer, at.channel)
		}
		return !t.sealed()
	})
}

// checkSealed demands that a message show no text before its reveal, unless its one reader wrote that text.
func (w *world) checkSealed(m standin.Message, reader string) {
	all := m.Content
	for _, file := range m.Attachments {
		all += string(file.Data)
	}
	for _, word := range lodgedWords.FindAllString(all, -1) {
		if t := w.texts[word]; !t.recorded && (t.user != reader || len(m.Attachments) > 0) {
			w.fail("sealed text", "%s showed %q of %s before its reveal:\n%s", m.Channel, word, t.user, m.Content)
		}
	}
}

// checkToldOnce demands that no text be posted twice, and reports whether the message reveals any.
// The story demands that each be posted at all.
func (w *world) checkToldOnce(at *watch, m standin.Message) (revealing bool) {
	for _, word := range lodgedWords.FindAllString(m.Content, -1) {
		t := w.texts[word]
		if t.told {
			w.fail("revealed once", "%s was told %q twice", at.channel, word)
		}
		t.told, revealing = true, revealing || t.sealed()
	}
	return revealing
}
