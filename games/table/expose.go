package table

import (
	"slices"
	"strconv"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Expose reports seeds that the bot has posted in the channel. They belong to
// games that are over, unless the data file has since been restored from a backup.
type Expose struct {
	Seeds []games.Seed
	Hosts []Player // whom to ping
}

func (in Expose) apply(s *step) error {
	if !s.Live() {
		return nil
	}
	var numbers []string
	for _, m := range append(s.env.Shelf(), s.Match) {
		if m == nil || !slices.Contains(in.Seeds, m.Seed) {
			continue
		}
		if !m.begun() {
			m.Seed = s.env.Seed(m.Number)
			s.announce(Player{}, "reseed", "", "💾 I was restored from a backup, so this table is back at its sign-up. The game will have fresh dice.")
			s.invite()
			continue
		}
		numbers = append(numbers, strconv.Itoa(m.Number))
		s.logIn(m, Entry{At: s.env.Now.Wall, Event: "expose", Lines: []string{"After a restore, the seed was found to have been posted."}})
		if m != s.Match {
			s.out.Stowed = append(s.out.Stowed, m)
		}
	}
	if len(numbers) == 0 {
		return nil
	}
	h := hold{Kind: exposed, Reason: text.Plural(len(numbers), "game ", "games ") + text.List(numbers, "and")}
	s.addHold(h, s.env.Now)
	s.say("%s", h.describe())
	if s.Match != nil && s.Match.Refereed {
		s.say("To play on with fresh dice, use `/host chapter` before `/host resume`.")
	}
	var hosts []string
	for _, host := range in.Hosts {
		hosts = append(hosts, host.User)
		s.say("%s, this needs a host.", text.Mention(host.User))
	}
	s.send(Message{Ping: hosts})
	return nil
}
