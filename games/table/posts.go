package table

import (
	"fmt"
	"hash/crc32"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// A Post is a message in the table's channel.
type Post struct {
	ID   uint64
	By   Player
	Text string
}

// Hear gives a table posts to read, oldest first. It may be given the same post
// any number of times.
type Hear struct {
	Posts []Post

	// Through is set when the posts are all that history holds from the
	// table's cursor up to this message.
	Through uint64
}

// Listening returns the message after which history may hold a move that has
// not been read. It reports false while no post could be one.
func (t *Table) Listening() (after uint64, ok bool) {
	if t.Wait == nil || t.Wait.Opened == 0 || t.held() {
		return 0, false
	}
	return max(t.Wait.Opened, t.Wait.Read), true
}

// Announcing reports whether the message that opens the decision is still on
// its way. Until its id is known, no post can be placed before or after it.
func (t *Table) Announcing() bool { return t.Wait != nil && t.Wait.Opened == 0 && !t.held() }

func (in Hear) apply(s *step) error {
	w := s.Wait
	s.Heard = max(s.Heard, in.Through)
	if w == nil || s.Announcing() {
		return nil
	}
	w.Read = max(w.Read, in.Through)
	for _, p := range in.Posts {
		if p.By.User != w.User || p.ID <= w.Opened {
			continue
		}
		err := s.hear(p)
		if err != nil || s.Wait == nil {
			return err
		}
	}
	return nil
}

// After this many replies to one decision, unclear posts get no more.
const maxAsks = 10

func (s *step) hear(p Post) error {
	w := s.Wait
	if w.Contender && p.ID > w.LastPost && !s.held() {
		s.breakSilence(p)
	}
	mark := crc32.ChecksumIEEE(fmt.Append(nil, p.ID, " ", p.Text))
	if slices.Contains(w.Asked, mark) || s.Suspended() {
		return nil
	}
	reading := post.Read(p.Text, s.turn(s.state.Moves()))
	switch {
	case reading.Verdict == post.Play && !s.held():
		s.say("-# Read as `%s`", reading.Move)
		return s.playFor(p.By, reading.Move)
	case reading.Verdict == post.Ignore, len(w.Asked) == maxAsks:
		return nil
	case s.held():
		if reading.Verdict == post.Wonder || w.Wondered {
			return nil
		}
		w.Wondered = true
		s.say("That was not played; post it again once play goes on.\n%s", s.holds().describe())
		s.send(Message{ReplyTo: p.ID, Offer: s.resumeOffer()})
	case reading.Verdict == post.Wonder && w.Wondered:
		return nil
	default:
		w.Wondered = w.Wondered || reading.Verdict == post.Wonder
		s.ask(p, reading)
	}
	w.Asked = append(w.Asked, mark)
	return nil
}

// breakSilence starts a contender's hours of silence again.
func (s *step) breakSilence(p Post) {
	w := s.Wait
	w.LastPost = p.ID
	added := w.TopUp(w.fullTime(s.Clocks), s.env.Now.Play)
	w.Reminded = w.Reminded && !added
	if deadline := w.deadline(s.env.Now); !w.Shown.IsZero() && deadline.Sub(w.Shown) > s.Clocks.Slack() {
		w.Shown, s.retimed = deadline, true
	}
}

// The most candidates that a reply offers.
const maxCandidates = 5

// ask replies to a post that was not played. Where the legal moves are secret,
// every such post gets the same reply.
func (s *step) ask(p Post, reading post.Reading) {
	ask := &offer{Kind: offerAsk, N: s.Wait.Decision}
	why := reading.Why
	if decision, _ := s.state.Decision(); decision.Secret {
		why = "I could not play that. The button shows your moves, to you alone."
	} else {
		ask.Moves = slices.Clone(reading.Candidates[:min(len(reading.Candidates), maxCandidates)])
		if reading.Verdict == post.Illegal {
			// Trying the move names the rule: a game changes nothing for a move that it refuses.
			why = fmt.Sprint(s.state.Play(reading.Move, games.NewDice(s.Match.Seed, s.Match.Used), nil))
		}
	}
	s.say("🤔 %s It is still your turn, %s.", why, text.Mention(p.By.User))
	s.send(Message{ReplyTo: p.ID, Offer: ask})
}
