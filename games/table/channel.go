package table

import "turnkeeper/games/text"

// An Obstacle is why the bot cannot reach a table's channel.
type Obstacle string

// The obstacles.
const (
	Deleted   Obstacle = "deleted"
	Locked    Obstacle = "locked"
	Forbidden Obstacle = "forbidden"
	Removed   Obstacle = "removed"
	Outage    Obstacle = "outage"
)

// Describe names the obstacle and its cure.
func (o Obstacle) Describe() string {
	switch o {
	case Deleted:
		return "its channel is gone. A host can carry it to another with `/host move`."
	case Locked:
		return "its thread is locked. A host can unlock it, or use `/host move`."
	case Removed:
		return "I was removed from the server. It goes on once I can post there again."
	case Outage:
		return "Discord is having trouble with this server. It goes on by itself."
	}
	return "I may not post in its channel. A host can give me View Channel and Send Messages there (in a thread, Send Messages in Threads), or use `/host move`."
}

// Suspend holds a table whose channel cannot be reached. The next message that
// is [Delivered] there lifts the hold.
type Suspend struct {
	Obstacle Obstacle

	// Unnoticed says that nobody knows since when. The clock then goes back to
	// the last time that the channel was reached.
	Unnoticed bool
}

const reachedAgain = "🔌 I can reach this channel again. The clocks stood still while I could not."

func (in Suspend) apply(s *step) error {
	if h := s.holds().find(unreachable); h != nil {
		h.Reason = string(in.Obstacle)
		return nil
	}
	wasRunning := s.Wait != nil && !s.held()
	s.addHold(hold{Kind: unreachable, Reason: string(in.Obstacle)}, s.env.Now)
	if !s.Live() {
		return nil
	}
	if in.Unnoticed && wasRunning {
		for _, w := range s.waits() {
			w.Elapsed = min(w.Elapsed, w.Sure)
		}
	}
	s.log(Entry{Event: "suspend", Detail: string(in.Obstacle), Lines: []string{"The channel could not be reached."}})
	// Access is tested by sending a message, so the outbox needs one.
	s.out.Messages = append(s.out.Messages, Message{Offer: &offer{Kind: offerReturn}})
	return nil
}

// Obstacle returns what keeps the bot from the table's channel, or "".
func (t *Table) Obstacle() Obstacle {
	if h := t.holds().find(unreachable); h != nil {
		return Obstacle(h.Reason)
	}
	return ""
}

// Suspended reports whether the table's channel is out of reach.
func (t *Table) Suspended() bool { return t.Obstacle() != "" }

// Relocate carries the table to another channel.
type Relocate struct {
	By                   Player
	Channel, ChannelName string
	After                uint64 // as in [Open]
}

func (in Relocate) apply(s *step) error {
	if in.Channel == s.Channel {
		return Refusal("The table is already in that channel. Name another with `to`, or run this from the new channel and name the `table`.")
	}
	if !s.Suspended() {
		s.say("🚚 %s has moved this table to %s. See you there!", text.Mention(in.By.User), text.Channel(in.Channel))
		s.send(Message{Channel: s.Channel, After: s.LastSent})
	}
	what := "this " + s.info.Title + " table"
	if s.Match != nil && s.Match.Title != "" {
		what = s.Title(s.game)
	}
	s.announceEntry(Entry{Player: in.By, Event: "move", Detail: in.Channel, From: &namedChannel{s.Channel, s.ChannelName}},
		"🚚 %s has brought %s here from %s.", text.Mention(in.By.User), what, text.Channel(s.Channel))
	s.Channel, s.ChannelName, s.LastSent, s.Heard = in.Channel, in.ChannelName, in.After, in.After
	if p := s.pencil(); p != nil {
		p.Gone = true
	}
	s.lift(unreachable)
	if s.held() {
		s.say("%s", s.holds().describe())
	}
	s.reopen()
	s.format.arrive()
	s.reply("The table is now in %s.", text.Channel(in.Channel))
	return nil
}
