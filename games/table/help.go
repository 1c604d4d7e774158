package table

import (
	"fmt"
	"regexp"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

var saysYou = regexp.MustCompile(`(?i)\byou(rs?|rself)?\b`)

// Help explains a decision to one person. It is empty unless that decision is
// the open one, and for an onlooker if the game has worded it for the player.
func (t *Table) Help(env Env, user string, decision int) (string, error) {
	w := t.Wait
	if w == nil || w.Decision != decision {
		return "", nil
	}
	s, err := t.load(env)
	if err != nil {
		return "", err
	}
	return s.format.help(user), nil
}

func (s ruled) help(user string) string {
	w := s.Wait
	heading, viewer := "### "+text.Mention(w.User)+"'s turn", games.Public
	if w.User == user {
		heading, viewer = "### Your turn", w.Seat
	}
	help := s.state.View(viewer).Prompt().Help
	if help == "" || w.User != user && saysYou.MatchString(help) {
		return ""
	}
	return s.directory().fillNames(heading) + "\n" + help
}

// helpButton names the game too, so that it can give the rules when its table is gone.
func (s *loaded) helpButton() Button {
	return Button{Verb: VerbRules, N: s.Wait.Decision, Arg: s.info.Name, Label: "How to play", Group: asideGroup}
}

// Rules returns the rules in play, and the clocks as this table has them.
func (t *Table) Rules(game games.Game) string {
	s, err := t.newStep(Env{Game: game})
	if err != nil {
		return text.Title(err.Error()) + "."
	}
	return s.game.Rules() + "\n" + strings.Join(s.format.tableRules(), "\n")
}

func (s ruled) tableRules() []string {
	c := s.Clocks
	lines := []string{
		"### At this table",
		"- Say what you like, and put your move in **bold**. A button or `/game move` does as well.",
		fmt.Sprintf("- If I am not sure of a post, I pencil its move in, and play it after %s unless you object.", span.Format(c.secondThoughts())),
		fmt.Sprintf("- You have %s from your prod. Then the magic dice play for you, with no penalty. **random** has them play at once.", span.Format(c.PlayerDeadline)),
	}
	if s.format.contender() != games.Public {
		lines = append(lines, fmt.Sprintf("- The dice never play for the contender, who is prodded after %s. After %s of silence their game is shelved until `/game back`. "+
			"While others are queued, a turn lasts at most %s.", span.Format(c.ContenderProd), span.Format(c.ContenderPause), span.Format(longestTurn*c.ContenderPause)))
	}
	if c.DaysOff != 0 {
		lines = append(lines, "- "+c.wordDaysOff())
	}
	if c.LastCall {
		lines = append(lines, "- Each deadline has one last call, when a sixth of the time is left.")
	}
	if c.MissedDeadlines > 0 {
		loss := fmt.Sprintf("the house minds your seat. It is kept for you for %s, and then goes to whoever takes it first", span.Format(c.PlayerDeadline))
		if s.format.contender() != games.Public {
			loss = "you leave the gallery, until you join it again"
		}
		lines = append(lines, fmt.Sprintf("- After %s in a row %s.", text.Count(c.MissedDeadlines, "missed deadline"), loss))
	}
	return lines
}
