package table

import (
	"fmt"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/notation"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// Roll throws dice in public at a custom table. It is nobody's turn, so it touches no wait.
type Roll struct {
	By   Player
	Host bool   // who may roll without being at the table
	Dice string // as typed, such as "2d6+3"
	For  string
}

// With the longest result, this many characters still fit one message once they are escaped.
const maxRollWords = 200

func (in Roll) apply(s *step) error {
	words := s.directory().spellMentions(text.OneLine(in.For))
	if err := s.needRoller(in); err != nil {
		return err
	}
	sum, err := notation.Parse(in.Dice)
	switch {
	case err != nil:
		return refuse("%s Nothing was rolled.", err)
	case len([]rune(words)) > maxRollWords:
		return refuse("`for` can be at most %d characters long. Shorten it, and try again.", maxRollWords)
	}
	asked := lastRoll{User: in.By.User, Move: record.RollOf(sum), Words: words, Sent: s.sent, Made: s.env.Now.NextID}
	if err := s.Turns.noteRoll(asked); err != nil {
		return err
	}
	s.rename(in.By)
	s.known = append(s.known, in.By)

	entry := Entry{Player: in.By, Seat: record.HostSeat, By: record.ByPlayer, Move: asked.Move, Words: words}
	if s.Has(in.By.User) {
		entry.Seat = seatName(s.info, s.Match.seatOf(in.By.User))
	}
	dice, _ := s.diceAndStory(&entry)
	result := sum.Roll(dice)
	s.Match.Used = dice.Used()
	entry.Facts, entry.Lines = []string{result.Fact()}, []string{wordRoll(in.By, sum, words, result)}
	s.log(entry)
	s.say("%s", entry.Lines[0])

	s.reply("You rolled **%d**. The channel sees each die.", result.Total)
	if s.Awaits(in.By.User) { // their rolls push the prod up the screen
		s.out.Reply.Buttons = s.format.turnButtons(offer{})
	}
	return nil
}

func (s *loaded) needRoller(in Roll) error {
	_, isCustom := s.format.(mode)
	switch {
	case !isCustom:
		return refuse("This table plays %s, in which I roll whatever the rules call for. `/game roll` is for a custom game, which a host can open in another channel.", s.info.Title)
	case s.Phase == signingUp:
		return Refusal("The game has not started, so its dice are not committed to yet. A host begins with `/host start`.")
	case s.held():
		return refuse("Nothing was rolled; roll again once play goes on.\n%s", s.holds().describe())
	case !in.Host && !s.Has(in.By.User):
		return Refusal("Only this table's players and the hosts can roll here. `/game join` brings you in.")
	}
	return nil
}

func wordRoll(who Player, sum notation.Sum, words string, result notation.Result) string {
	line := fmt.Sprintf("🎲 %s rolls `%s`", text.Mention(who.User), sum)
	if words != "" {
		line += " for " + quote(words)
	}
	return line + "\n→ " + result.Markdown()
}

// A lastRoll is a person's latest, kept so that one request never rolls twice.
type lastRoll struct {
	User  string     `json:"user"`
	Move  games.Move `json:"move"`
	Words string     `json:"words,omitempty"`
	Sent  uint64     `json:"sent,string"` // the id of its command
	Made  uint64     `json:"made,string"` // a command with a lower id was sent before the result could be seen
}

// A table remembers the last rolls of this many people: all its players, and as many hosts.
const maxRollers = 2 * maxCustomPeople

// noteRoll remembers a roll, unless its command has come again, has been overtaken by its
// sender's next, or is their second try at a roll that was only slow.
func (t *turns) noteRoll(r lastRoll) error {
	if i := slices.IndexFunc(t.Rolled, func(last lastRoll) bool { return last.User == r.User }); i >= 0 {
		last := t.Rolled[i]
		retry := r.Sent < last.Made && r.Move == last.Move && r.Words == last.Words
		if r.Sent != 0 && (r.Sent <= last.Sent || retry) {
			return Refusal("That was sent before your last roll was made, so I did not roll again. If you want another roll, send it again.")
		}
		t.Rolled = slices.Delete(t.Rolled, i, i+1)
	}
	t.Rolled = append(t.Rolled[max(0, len(t.Rolled)+1-maxRollers):], r)
	return nil
}
