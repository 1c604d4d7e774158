package table

import (
	"encoding/json"
	"errors"
	"fmt"

	"turnkeeper/games"
)

// An Input is something that happens to a table: a move, a command, a post or
// the passing of time.
type Input interface {
	apply(s *step) error
}

// Sent is an input with the id of the command or click that carried it, which
// says when it was sent.
type Sent struct {
	ID    uint64
	Input Input
}

func (in Sent) apply(s *step) error { return in.Input.apply(s) }

// An Output is what a step asks of the world. All of it is saved in one
// transaction with the table, and only then is anything said.
type Output struct {
	Reply    Speech    // in private, to whoever acted
	Secret   bool      // they have moved, and are next to choose among secret moves
	Calling  bool      // [Table.Calling] is set
	Messages []Message // for the outbox
	Log      []Entry
	Stowed   []*Match // games to store apart from the table: shelved or over
	Taken    []string // contenders whose games have left the shelf
	Scores   []Score
	Paces    map[string][]Pace // by user, one for each game that has left the table
}

// A Refusal is an error that is written for the person who caused it. It says
// why, and what to do instead.
type Refusal string

func (r Refusal) Error() string { return string(r) }

const errNoTable = Refusal("No table is open here. A host can open one with `/host open`.")

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// A loaded table is a snapshot together with its game. Its methods only read.
type loaded struct {
	*Table
	env    Env
	format format
	game   games.Game // under the rules that the match began with, or else the newest
	info   games.Info
	state  games.State // nil unless a match has begun, and the input can change it
}

// A step is a table in the middle of one input.
type step struct {
	loaded
	moved      bool // state is newer than Match.State
	out        Output
	lines      []string  // said, and not yet in a message
	prompting  bool      // the step ends by showing the open decision
	lastCall   bool      // as the last call
	pencilling bool      // and by telling of the pencilled move
	unprompted bool      // a pencilled move was played, perhaps after its author had gone
	previous   *wait     // the decision that a person has just answered
	retimed    bool      // the prod and pencil that are up must be edited to show a new time
	postponed  bool      // the calendar moved the deadline as its prod arrived
	timedOut   bool      // a deadline fell in this step
	present    string    // someone who is known to be on the server
	waitEnded  bool      // a wait ended in this step
	called     string    // a contender who was called in this step
	byOwnHost  bool      // the input is from [Table.Host], and not one of the server's hosts
	silent     []string  // those whose silence has outlasted a deadline in this step
	sent       uint64    // the id of the command or click, if it is one
	known      directory // those who were here as it began, or took part in it
	automatic  int       // moves made without a person
	choices    int       // those of them that the house had to think about
}

// Step applies an input, and plays on until a person is needed. After an error
// the table must be thrown away. Any error but a [Refusal] means that it is damaged.
func (t *Table) Step(env Env, in Input) (Output, error) {
	s, err := t.newStep(env)
	if err != nil {
		return Output{}, err
	}
	s.known = t.directory()
	for _, h := range t.holds().followJumps(env.Now, t.Clocks.Slack()) {
		s.say("🔌 My clock jumped, or I was asleep. The pause keeps its length.\n%s", h.describe())
	}
	s.forgetNotices(env.Now.Play)
	if err := s.run(in); err != nil {
		if refusal, ok := errors.AsType[Refusal](err); ok {
			err = Refusal(s.everyone().fillNames(string(refusal)))
		}
		return Output{}, env.failed(err)
	}
	if err := s.followCalendar(); err != nil {
		return Output{}, env.failed(err)
	}
	s.speak()
	s.updatePosted()
	known := s.everyone()
	for i, m := range s.out.Messages {
		s.out.Messages[i].Names = known.mentioned(m.Text + m.Tail)
	}
	s.out.Reply.Text = known.fillNames(s.out.Reply.Text)
	t.Due = s.nextDue()
	return s.out, env.failed(s.saveState())
}

// run applies an input, and then plays on. It spares the loading of the game
// for an input that cannot lead to a move or a prod.
func (s *step) run(in Input) error {
	needsGame := true
	switch in := in.(type) {
	case Sent:
		s.sent = in.ID
		return s.run(in.Input)
	case AsOwnHost:
		if err := in.apply(s); err != nil {
			return err
		}
		return s.run(in.Input)
	case Erase, Suspend:
		needsGame = false
	case Delivered:
		needsGame = s.Suspended() && in.Channel == s.Channel // it ends the suspension
	case Hear:
		needsGame = in.needsGame(s.Table)
	case Back, CloseChapter, Done, Extend, ExtendUntil, Leave, NextRound, OfferPlace, Pause, Relocate, Reorder, Replace, Resume, Roll, Skip, Submit:
		if !s.Live() {
			return errNoTable
		}
	}
	if !needsGame {
		return in.apply(s)
	}
	if err := s.loadState(); err != nil {
		return err
	}
	if err := in.apply(s); err != nil {
		return err
	}
	if err := s.format.advance(); err != nil {
		return err
	}
	s.closeFullChapter()
	return nil
}

func (t *Table) newStep(env Env) (*step, error) {
	s := &step{loaded: loaded{Table: t, env: env}}
	err := s.chooseRules()
	s.format = formatOf(s)
	return s, err
}

func (t *Table) load(env Env) (*loaded, error) {
	s, err := t.newStep(env)
	if err != nil {
		return nil, err
	}
	return &s.loaded, s.loadState()
}

// chooseRules must follow every change of the table's match.
func (s *step) chooseRules() (err error) {
	s.game, err = s.Match.rules(s.env.Game)
	if err == nil {
		s.info = s.game.Info()
	}
	return err
}

func (s *step) loadState() error {
	err := s.chooseRules()
	if err == nil && s.Match != nil && len(s.Match.State) > 0 {
		s.state, err = s.game.Load(s.Match.State)
	}
	return err
}

func (s *step) saveState() (err error) {
	if s.moved {
		s.Match.State, err = json.Marshal(s.state)
		s.moved = false
	}
	return err
}

func (s *step) reply(format string, args ...any) {
	s.out.Reply.Text = fmt.Sprintf(format, args...)
}
