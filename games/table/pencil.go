package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/span"
	"turnkeeper/games/table/internal/clock"
	"turnkeeper/games/text"
)

// A pencil is a likely move, which is played unless its author objects in time.
// Its stopwatch counts play time, and starts when its reply is delivered. While
// there is one, no reminder or deadline falls.
type pencil struct {
	Reply  int        `json:"reply"`          // the serial of the message that tells of it
	Move   games.Move `json:"move,omitempty"` // at a secret decision it may be illegal, or empty
	Secret bool       `json:"secret,omitempty"`

	// Private is set while the channel has not been told of it. It came from a
	// [Tap], whose id stands for a post that is gone.
	Private bool `json:"private,omitempty"`

	Post    uint64    `json:"post,string"`
	Heard   time.Time `json:"heard"`             // when the post was, on the wall
	Gone    bool      `json:"gone,omitempty"`    // the post is not in the channel, by no wish of its author's
	Doubted bool      `json:"doubted,omitempty"` // it has had its one reply to a doubtful post

	clock.Stopwatch
}

const (
	defaultSecondThoughts = 5 * time.Minute

	// Each pencil can put the deadline off a little. After this many at one
	// decision, a likely move is asked about.
	maxPencils = 10
)

// secondThoughts returns how long a pencilled move waits.
func (c Clocks) secondThoughts() time.Duration {
	return min(cmp.Or(c.SecondThoughts, defaultSecondThoughts), c.PlayerDeadline/10)
}

// pencil returns the pencilled move, or nil.
func (t *Table) pencil() *pencil {
	if t.Wait == nil {
		return nil
	}
	return t.Wait.Pencil
}

// pencilIn takes a post as a move, in place of any that was pencilled in before.
func (s *step) pencilIn(p Post, move games.Move) {
	w := s.Wait
	decision, _ := s.state.Decision()
	next := &pencil{Move: move, Secret: decision.Secret, Post: p.ID, Heard: s.env.Now.Wall}
	if old := w.Pencil; old != nil {
		s.say("-# This replaces the move that was pencilled in.")
		if old.Post == p.ID {
			next.Heard = old.Heard
		}
	}
	s.rename(p.By)
	w.Pencil, w.Latest = next, p.version()
	w.Pencils++
	s.restartPencil()
}

// restartPencil has the step end by telling of the pencilled move in a new
// message, from whose delivery it waits its whole time.
func (s *step) restartPencil() {
	p := s.Wait.Pencil
	p.Reply, p.Stopwatch = s.nextSerial(), clock.Stopwatch{Allowed: s.Clocks.secondThoughts()}
	p.Private, s.pencilling = false, true
}

// reconsider reads a post that came after the pencilled one, or an edit of that.
// Unless it may be played, it can only withdraw the move.
func (s *step) reconsider(p Post, playable bool) error {
	w, pending, reading := s.Wait, s.Wait.Pencil, s.read(p)
	edited := p.ID == pending.Post
	likely := reading.Verdict == post.Play || reading.Verdict == post.Pencil
	attempt := reading.Verdict != post.Ignore && reading.Verdict != post.Wonder
	switch {
	case playable && reading.Verdict == post.Play:
		return s.playPost(p, reading.Move)
	case edited && likely && reading.Move == pending.Move && !pending.Secret:
		// Only the words round the move have changed. At a secret decision, silence might show a hand.
	case playable && likely && w.Pencils < maxPencils:
		s.pencilIn(p, reading.Move)
	case playable && attempt:
		w.Latest = p.version()
		s.withdrawPencil()
		s.askAbout(p, reading)
	case edited || attempt || reading.Withdraws:
		w.Latest = p.version()
		s.withdrawPencil()
		s.tellStillOpen(Message{ReplyTo: p.ID, Ping: []string{w.User}})
	case playable && reading.Verdict == post.Wonder && !pending.Doubted:
		pending.Doubted, w.Wondered = true, true
		s.say("🤔 I could not tell whether your later post changes this move.")
		s.restartPencil()
	}
	return nil
}

// withdrawPencil takes the pencilled move back, and leaves time to make another.
func (s *step) withdrawPencil() {
	s.say("✏️ The pencilled move is withdrawn, and nothing was played.")
	s.dropPencil()
}

// dropPencil forgets the pencilled move, and shows the deadline again if that has moved.
func (s *step) dropPencil() {
	w := s.Wait
	// An outage may also have moved the deadline, which is not told while there is a pencil.
	if extended := s.clearPencil(); extended || w.slipped(s.env.Now, s.Clocks) {
		w.Shown = time.Time{}
		s.prompt(w, false)
	}
}

// clearPencil lets the deadline fall again, but not at once. It reports whether that puts it off.
func (s *step) clearPencil() (extended bool) {
	w := s.Wait
	least := max(s.Clocks.secondThoughts(), Clocks{PlayerDeadline: s.Clocks.PlayerDeadline}.secondThoughts())
	extended = w.TopUp(least, s.env.Now.Play)
	w.Pencil, w.Reminded = nil, w.Reminded || extended
	return extended
}

// tellStillOpen completes and sends the news of a withdrawal.
func (s *step) tellStillOpen(m Message) {
	if s.held() {
		s.say("%s, post your move once play goes on.", text.Mention(s.Wait.User))
	} else {
		s.say("It is still your turn, %s.", text.Mention(s.Wait.User))
		m.Offer = &offer{Kind: offerAsk, N: s.Wait.Decision}
	}
	s.send(m)
}

// pencilIsLegal is false only at a secret decision.
func (s *loaded) pencilIsLegal() bool { return slices.Contains(s.legal(), s.Wait.Pencil.Move) }

// playPencil plays the pencilled move as its author's own.
func (s *step) playPencil() error {
	w, p := s.Wait, s.Wait.Pencil
	if !s.pencilIsLegal() {
		s.withdrawPencil()
		s.askAbout(Post{ID: p.replyTo()}, post.Reading{})
		s.reply("That is not a move that you can make, so nothing was played.")
		return nil
	}
	if !p.Private {
		s.say("-# Read as `%s`", p.Move)
	}
	err := s.playFor(s.Match.holder(w.Seat), p.Move, p.Post)
	last := &s.person(w.User).Last
	last.Pencilled, last.Pencil = true, p.Reply
	s.unprompted = s.sent == 0
	return err
}

// Resolve is a press of a pencilled move's button: to play it now, or to withdraw it.
type Resolve struct {
	By       Player
	Pencil   int // the button's number
	Withdraw bool
}

func (in Resolve) apply(s *step) error {
	p, presser := s.pencil(), s.person(in.By.User)
	switch {
	case presser != nil && presser.Last.Pencil != 0 && presser.Last.Pencil == in.Pencil:
		return refuse("That move is no longer pencilled in: `%s` has been played, and it stands.", presser.Last.Move)
	case p != nil && p.Reply != in.Pencil && s.Awaits(in.By.User):
		return Refusal("That button is out of date, so I did nothing. You still have a move pencilled in: see my latest reply, or `/game status`.")
	case p == nil || p.Reply != in.Pencil:
		return Refusal("That move is no longer pencilled in, so this press did nothing. `/game status` shows where things stand.")
	case !s.Awaits(in.By.User):
		return refuse("That move is %s's, and only they can play or withdraw it.", text.Mention(s.Wait.User))
	case in.Withdraw && p.Private:
		s.dropPencil()
		s.reply("It is withdrawn, and nothing was played. It is still your turn.")
		if !s.held() {
			s.out.Reply.Buttons = s.moveButtons()
		}
		return nil
	case in.Withdraw:
		s.withdrawPencil()
		s.tellStillOpen(Message{})
		s.reply("It is withdrawn, and nothing was played.")
		return nil
	case s.held():
		return s.holds().refusePlay()
	}
	return s.playPencil()
}

func (p *pencil) replyTo() uint64 {
	if p.Gone {
		return 0
	}
	return p.Post
}

// name is what the channel may be told of the move.
func (p *pencil) name() string {
	if p.Secret {
		return "your move"
	}
	return "**" + string(p.Move) + "**"
}

// message is the reply that tells of the move. Its tail is what stays once the move is settled.
func (p *pencil) message(user string) Message {
	what := "A move"
	if !p.Secret {
		what = "`" + string(p.Move) + "`"
	}
	return Message{
		Tail:    fmt.Sprintf("-# %s was pencilled in for %s.", what, text.Mention(user)),
		ReplyTo: p.replyTo(),
		Offer:   &offer{Kind: offerPencil, N: p.Reply},
	}
}

func (p *pencil) buttons() []Button {
	const group = "pencil"
	return []Button{
		{Verb: VerbPencil, N: p.Reply, Label: "Play it now", Group: group, Primary: true},
		{Verb: VerbPencil, N: p.Reply, Arg: Withdraw, Label: "That's not my move", Group: group},
	}
}

// wordPencil finishes the reply as it is sent or edited.
func (s *loaded) wordPencil(m Message, speech *Speech) {
	p, who := s.Wait.Pencil, text.Mention(s.Wait.User)
	wait := "in " + span.Format(p.Allowed)
	if s.held() {
		wait = "after the pause"
	}
	speech.Text = text.Paragraphs(m.Text, fmt.Sprintf("✏️ Taking that as %s %s, %s.\n-# It is played %s, unless you object or make another move.", p.name(), wait, who, s.pencilTime()))
	speech.Bare = fmt.Sprintf("%s, I will play your post as a move %s. See `/game status`.", who, wait)
	speech.Ping = []string{s.Wait.User}
	if p.Secret {
		speech.Buttons = append(speech.Buttons, Button{Verb: VerbLook, Label: "Show how I read it", Group: "look"})
	}
}

// pencilTime says when the move will be played.
func (s *loaded) pencilTime() string {
	p := s.Wait.Pencil
	if s.held() {
		return span.Format(p.Allowed) + " after play goes on"
	}
	return text.Relative(s.env.Now.Wall.Add(p.Left(s.env.Now.Play)))
}

// describePencil is for the eyes of the move's author alone.
func (s *loaded) describePencil() string {
	p := s.Wait.Pencil
	switch {
	case p.Move == "":
		return "✏️ Your post is pencilled in, but I found no move in it that you can make. Make another in its place."
	case !s.pencilIsLegal():
		return fmt.Sprintf("✏️ Your post is pencilled in as **%s**, which you cannot play now. Make another move in its place.", p.Move)
	}
	words := fmt.Sprintf("✏️ **%s** is pencilled in. It is played %s, unless you object or make another move.", p.Move, s.pencilTime())
	if longer := s.completions(); len(longer) > 0 {
		words += "\n" + longer[0].Group
	}
	return words
}
