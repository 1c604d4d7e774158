package table

import (
	"fmt"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// A Post is a message in the table's channel.
type Post struct {
	ID     uint64
	By     Player
	Text   string
	Edited time.Time // by Discord's clock; zero if it never was

	// Of these, only the id is known.
	Deleted bool
	Proxied bool // a webhook sent it, perhaps for a person
}

// Hear gives a table posts to read, oldest first. It may be given the same post
// any number of times.
type Hear struct {
	Posts []Post

	// Through is set when the posts are all that history holds from the
	// table's cursor up to this message.
	Through uint64
	// After is where that stretch of history begins, if it is known. A post
	// that is missing from it has been deleted.
	After uint64
	// Missed says that no live event may have told of them.
	Missed bool
}

// Listening returns the message after which history may hold a move that has
// not been read, or a change to a pencilled one. It reports false while no post could be one.
func (t *Table) Listening() (after uint64, ok bool) {
	if t.Wait == nil || t.Wait.Opened == 0 || t.held() {
		return 0, false
	}
	after = t.Wait.unreadAfter()
	for _, w := range t.Others {
		after = min(after, w.unreadAfter())
	}
	if p := t.pencil(); p != nil {
		after = min(after, p.Post-1)
	}
	return after, true
}

// Announcing reports whether the message that opens the decision is still on
// its way. Until its id is known, no post can be placed before or after it.
func (t *Table) Announcing() bool { return t.Wait != nil && t.Wait.Opened == 0 && !t.held() }

// Heeds reports whether a live post could change the table. It loads no game,
// so the chat of people who are not awaited costs little.
func (t *Table) Heeds(env Env, p Post) bool {
	switch {
	case p.Deleted:
		return t.pencil().restsOn(p.ID)
	case t.Awaits(p.By.User):
		return true
	}
	s, err := t.newStep(env)
	return err == nil && (s.correctsLastMove(p) || s.needsWayBack(p))
}

// needsGame reports whether the posts could lead to a move or a prod.
func (in Hear) needsGame(t *Table) bool {
	return t.pencil() != nil || slices.ContainsFunc(in.Posts, func(p Post) bool { return t.Awaits(p.By.User) || p.Proxied && in.Missed })
}

func (in Hear) apply(s *step) error {
	s.Heard = max(s.Heard, in.Through)
	for _, p := range in.Posts {
		if err := s.hear(p); err != nil {
			return err
		}
	}
	if s.Announcing() {
		return nil
	}
	if p := s.pencil(); p != nil && !p.Gone && in.lacks(p.Post) {
		s.losePencilledPost(in.Posts)
	}
	if in.Missed {
		s.warnOfProxy(in.Posts)
	}
	for _, w := range s.waits() {
		w.Read = max(w.Read, in.Through)
	}
	return nil
}

// lacks reports whether history shows that a post has been deleted.
func (in Hear) lacks(id uint64) bool {
	return in.After != 0 && in.After < id && id <= in.Through && !slices.ContainsFunc(in.Posts, func(p Post) bool { return p.ID == id })
}

func (s *step) hear(p Post) error {
	switch {
	case p.Proxied:
	case p.Deleted:
		if s.pencil().restsOn(p.ID) {
			s.losePencilledPost(nil)
		}
	case s.Awaits(p.By.User) && !s.Announcing() && s.waitOf(p.By.User).covers(p.ID):
		return s.format.hearAwaited(s.waitOf(p.By.User), p)
	case s.correctsLastMove(p):
		s.tellMoveStands(p, nil)
	case s.needsWayBack(p):
		return s.showWayBack(p)
	}
	return nil
}

func (s ruled) hearAwaited(w *wait, p Post) error {
	pencilled := w.Pencil != nil && p.ID == w.Pencil.Post
	playable := !s.held() && (p.ID > w.Opened || pencilled)
	if w.Contender && p.ID > w.LastPost && playable {
		s.breakSilence(p)
	}
	switch v := p.version(); {
	case !v.follows(w.Latest), slices.Contains(w.Asked, v.Mark) && !pencilled:
		return nil
	case w.Pencil != nil:
		return s.reconsider(p, playable)
	case s.Suspended():
		return nil
	}
	return s.answer(p)
}

// After this many replies to one decision, unclear posts get no more.
const maxAsks = 10

// answer acts on a post by the awaited person, who has no move pencilled in.
func (s *step) answer(p Post) error {
	w, reading := s.Wait, s.read(p)
	switch last := s.person(w.User).Last; {
	case s.justMoved(p) && last.challengedBy(reading):
		w.Latest = p.version()
		if !last.Told {
			s.tellMoveStands(p, s.askOffer(reading))
		}
		return nil
	case reading.Verdict == post.Play && !s.held():
		return s.playPost(p, reading.Move)
	case reading.Verdict == post.Pencil && !s.held() && w.Pencils < maxPencils:
		s.pencilIn(p, reading.Move)
		return nil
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
		s.askAbout(p, reading)
	}
	w.Asked = append(w.Asked, p.version().Mark)
	return nil
}

// read reads a post by the awaited person.
func (s *loaded) read(p Post) post.Reading {
	decision, _ := s.state.Decision()
	turn := s.turn(s.legal())
	turn.JustMoved, turn.Secret = s.justMoved(p), decision.Secret
	return post.Read(p.Text, turn)
}

func (s *step) playPost(p Post, move games.Move) error {
	s.say("-# Read as `%s`", move)
	return s.playFor(p.By, move, p.ID)
}

// The most candidates that a reply offers.
const maxCandidates = 5

// askAbout replies to a post that was not played. Where the legal moves are secret,
// the reply depends on the post's words, and never on the hand.
func (s *step) askAbout(p Post, reading post.Reading) {
	why, verb := reading.Why, s.bareVerb(p.Text)
	switch decision, _ := s.state.Decision(); {
	case reading.Verdict == post.Illegal && s.asksForDice(reading.Move):
		why = errNeverTheDice.Error()
	case decision.Secret && verb != "":
		why = fmt.Sprintf("Which **%s**? The button shows your choices, to you alone.", verb)
	case decision.Secret:
		why = "I could not play that. The button shows your moves, to you alone."
	case reading.Verdict == post.Illegal:
		// Trying the move names the rule: a game changes nothing for a move that it refuses.
		why = fmt.Sprint(s.state.Play(reading.Move, games.NewDice(s.Match.Seed, s.Match.Used), nil))
	}
	s.say("🤔 %s It is still your turn, %s.", why, text.Mention(s.Wait.User))
	s.send(Message{ReplyTo: p.ID, Ping: []string{s.Wait.User}, Offer: s.askOffer(reading)})
}

// askOffer offers the moves that may have been meant, unless they are secret.
func (s *loaded) askOffer(reading post.Reading) *offer {
	ask := &offer{Kind: offerAsk, N: s.Wait.Decision}
	if decision, _ := s.state.Decision(); !decision.Secret {
		ask.Moves = slices.Clone(reading.Candidates[:min(len(reading.Candidates), maxCandidates)])
	}
	return ask
}
