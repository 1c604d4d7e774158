package table

import "turnkeeper/games/text"

// Relocate carries the table to another channel.
type Relocate struct {
	By                   Player
	Channel, ChannelName string
	After                uint64 // as in [Open]
}

func (in Relocate) apply(s *step) error {
	if err := s.needLive(); err != nil {
		return err
	}
	if in.Channel == s.Channel {
		return Refusal("The table is already in that channel. Name another with `to`, or run this from the new channel and name the `table`.")
	}
	if !s.Suspended() {
		s.say("🚚 %s has moved this table to <#%s>. See you there!", text.Mention(in.By.User), in.Channel)
		s.send(Message{Channel: s.Channel, After: s.LastSent})
	}
	s.announce(in.By, "move", in.Channel, "🚚 %s has brought this %s table here from <#%s>.", text.Mention(in.By.User), s.info.Title, s.Channel)
	s.Channel, s.ChannelName, s.LastSent, s.Heard = in.Channel, in.ChannelName, in.After, in.After
	s.lift(unreachable)
	if s.held() {
		s.say("%s", s.holds().describe())
	}
	if s.Wait != nil {
		s.reopen()
	}
	if !s.Match.begun() {
		s.invite()
	}
	s.reply("The table is now in <#%s>.", in.Channel)
	return nil
}
