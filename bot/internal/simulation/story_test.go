package simulation

import (
	"encoding/hex"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// A story is what a table's channel must be told, once and in order, and what it must never be.
type story struct {
	untold  []string
	known   map[string]bool // every line that a move has brought
	secrets map[string]bool // lines that only a seat's holder is shown
	calls   map[string]int  // pings for a call to the stage, by person
	last    string          // the bot's latest message
	said    int
}

func newStory() story {
	return story{known: map[string]bool{}, secrets: map[string]bool{}, calls: map[string]int{}}
}

func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (w *world) expectStory(at *watch, entries []table.Entry) {
	for _, e := range entries {
		switch _, newcomer, _ := strings.Cut(e.Detail, ">"); e.Event {
		case "unshelve":
			at.calls[e.User]++
		case "replace":
			at.calls[newcomer]++
		}
		if slices.Contains([]string{"", "setup", "extend", "skip", "shelve"}, e.Event) {
			for _, line := range linesOf(w.withMentions(strings.Join(e.Lines, "\n"))) { // people's text can hold a name
				at.untold, at.known[line] = append(at.untold, line), true
			}
		}
	}
	if len(entries) == 0 || at.state == nil || !at.game.Info().Hands {
		return
	}
	nobody := func(games.Seat) string { return "" }
	public := linesOf(at.state.View(games.Public).Text(nobody))
	for seat := range at.game.Info().Seats {
		for _, line := range linesOf(at.state.View(games.Seat(seat)).Text(nobody)) {
			if !slices.Contains(public, line) {
				at.secrets[line] = true
			}
		}
	}
}

var prodPattern = regexp.MustCompile(`(?s)(?:<@(\d+)>)?, your turn: .*?⏳ [^\n]*?<t:(\d+):f>`)

func readProd(m standin.Message) (user string, deadline time.Time, ok bool) {
	prod := prodPattern.FindStringSubmatch(m.Content)
	if prod == nil {
		return "", deadline, false
	}
	seconds, err := strconv.ParseInt(prod[2], 10, 64)
	return prod[1], time.Unix(seconds, 0), err == nil
}

// checkEdit takes note of a prod that has been given a later deadline.
func (w *world) checkEdit(m standin.Message) {
	at := w.tableIn(m.Channel)
	w.checkSecrets(at, m, linesOf(m.Content))
	w.noteDeadlines(at, m, readDeadlines(m.Content), false)
	if user, deadline, ok := readProd(m); ok && user == at.turn.user && m.ID == at.turn.prod && !at.turn.shown.IsZero() {
		at.turn.shown, at.turn.shownSkew = deadline, time.Duration(w.skew.Load())
	}
}

// checkMessage checks a new message of the bot's that more than one person can see, or a DM.
func (w *world) checkMessage(m standin.Message) {
	w.tally.add("messages")
	lines := linesOf(m.Content)
	w.note("    bot in %s, pinging %v: %.70s … %.80s", m.Channel, m.Pinged.Users, lines[0], lines[len(lines)-1])
	if w.nonces[m.Nonce] {
		w.fail("no message doubled", "%s has this twice:\n%s", m.Channel, m.Content)
	}
	w.nonces[m.Nonce] = m.Nonce != ""
	if m.Answers.User != "" {
		w.fail("secrets", "an answer for %s alone is public:\n%s", m.Answers.User, m.Content)
	}
	at := w.tableIn(m.Channel)
	if at == nil {
		w.checkDM(m, lines)
		return
	}
	w.checkOrder(at, lines)
	w.checkSecrets(at, m, lines)

	if at.mode != "" {
		w.checkCustomMessage(at, m)
	} else {
		w.checkGameMessage(at, m)
	}
	at.last = m.Content
	at.said++
	for _, file := range m.Attachments {
		if file.Name == "game.json" {
			w.checkRecord(at, file.Data)
		}
	}
}

// checkGameMessage checks a new public message at a table whose rules the bot keeps.
func (w *world) checkGameMessage(at *watch, m standin.Message) {
	w.checkPings(at, m)
	w.notePencil(at, m)
	if at.proxied && strings.Contains(m.Content, "a webhook posted here") {
		at.turn.causes++
	}
	if user, deadline, ok := readProd(m); ok {
		if m.Content == at.last {
			w.fail("no prod doubled", "%s has this twice:\n%s", m.Channel, m.Content)
		}
		if user == at.turn.user && len(at.untold) == 0 {
			w.checkCalendar(at, m, deadline)
		}
		w.checkProd(at, user, deadline, slices.Contains(m.Pinged.Users, user))
		if user == at.turn.user && len(at.untold) == 0 {
			at.buttons, at.turn.prod = moveButtons(m), m.ID
		}
	}
}

// personal matches the replies to a post, which ping its author.
var personal = regexp.MustCompile(`Taking that as|is withdrawn|still your turn|and it stands|That was not played,`)

func (w *world) checkPings(at *watch, m standin.Message) {
	prodded, _, _ := readProd(m)
	owed := w.checkOwedPings(at, m)
	meant := func(user string) bool {
		switch {
		case user == prodded:
		case personal.MatchString(m.Content) && strings.Contains(m.Content, "<@"+user+">"):
		case strings.Contains(m.Content, "press **Resume**") && user != w.host:
		case strings.Contains(m.Content, "for a week") && user == w.host:
		case slices.Contains(owed, user):
		case at.calls[user] > 0:
			at.calls[user]--
		default:
			return false
		}
		return true
	}
	if m.Pinged.Everyone || len(m.Pinged.Roles) > 0 || slices.ContainsFunc(m.Pinged.Users, func(user string) bool { return !meant(user) }) {
		w.fail("pings", "this pinged %+v:\n%s", m.Pinged, m.Content)
	}
}

func (w *world) checkOrder(at *watch, lines []string) {
	for _, line := range lines {
		switch {
		case len(at.untold) > 0 && at.untold[0] == line:
			at.untold = at.untold[1:]
		case at.known[line]:
			w.fail("messages in order", "%s was told %q, twice or out of turn; it has yet to hear %q", at.channel, line, at.untold)
		}
	}
}

func (w *world) checkSecrets(at *watch, m standin.Message, lines []string) {
	if i := slices.IndexFunc(lines, func(line string) bool { return at.secrets[line] || strings.Contains(line, "Your secret ") }); i >= 0 {
		w.fail("secrets", "%s was shown %q", m.Channel, lines[i])
	}
	text := m.Content
	for _, file := range m.Attachments {
		text += string(file.Data)
	}
	for number, r := range at.games {
		if !r.over() && strings.Contains(text, hex.EncodeToString(r.match.Seed[:])) {
			w.fail("secrets", "%s was shown the seed of game %d, which is not over", m.Channel, number)
		}
	}
	if at.state != nil && len(at.untold) == 0 && len(moveButtons(m)) > 0 {
		if decision, _ := at.state.Decision(); decision.Secret {
			w.fail("secrets", "%s was shown buttons that betray a hand", m.Channel)
		}
	}
}

// checkRecord replays a posted record, which must hold every move that was ever seen.
func (w *world) checkRecord(at *watch, data []byte) {
	verdict, err := table.Verify(data, rig.Games())
	if err != nil {
		w.fail("records verify", "%s: %v", at.channel, err)
	}
	var posted struct {
		Number int
		Moves  []struct{ Move games.Move }
	}
	w.Must(json.Unmarshal(data, &posted))
	r := at.games[posted.Number]
	seen := slices.DeleteFunc(slices.Clone(r.log), func(e table.Entry) bool { return e.Event != "" })
	if !slices.EqualFunc(seen, posted.Moves, func(e table.Entry, m struct{ Move games.Move }) bool { return e.Move == m.Move }) {
		w.fail("records verify", "the record posted in %s is not the game that was played", at.channel)
	}
	if r.verified {
		w.fail("no message doubled", "%s has the record of game %d twice", at.channel, posted.Number)
	}
	if r.verified = true; verdict.Finished {
		w.tally.add("games finished")
		w.tally.add("games finished of " + verdict.Title)
	} else if at.mode != "" {
		w.tally.add("custom: records verified")
	} else {
		w.tally.add("games that everyone left")
	}
}
