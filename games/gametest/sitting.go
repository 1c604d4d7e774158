package gametest

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

// A sitting is people playing one game through the moderator, in every way that they can.
type sitting struct {
	*host
	people []table.Player // the first is the table's host, and a show's contender
	whim   *games.Dice
}

// checkModerated has the fewest people play a game to its end, and then the
// most, who leave it one by one.
func checkModerated(game, release games.Game) error {
	info := game.Info()
	if err := newSitting(game, release, info.MinPlayers).playToEnd(); err != nil {
		return fmt.Errorf("at a table of %d: %w", info.MinPlayers, err)
	}
	if err := newSitting(game, release, len(info.Seats)).playAndLeave(); err != nil {
		return fmt.Errorf("at a table of %d: %w", len(info.Seats), err)
	}
	return nil
}

func newSitting(game, release games.Game, people int) *sitting {
	s := &sitting{host: newHost(game, release, people), whim: games.NewDice(seedOf("sitting", people), 0)}
	for n := range people {
		s.people = append(s.people, table.Player{User: fmt.Sprintf("1%019d", n), Name: fmt.Sprint("Player ", n)})
	}
	return s
}

func (s *sitting) playToEnd() error {
	if err := s.begin(); err != nil {
		return err
	}
	for turn := 0; len(s.verdicts) == 0; turn++ {
		if turn == 2*maxDecisions {
			return fmt.Errorf("the game has not ended after %d turns", turn)
		}
		if err := s.takeTurn(turn); err != nil {
			return err
		}
	}
	if !s.verdicts[0].Finished {
		return errors.New("the game was cut short, though nobody left")
	}
	return s.tryCommands(s.people[0])
}

func (s *sitting) playAndLeave() error {
	if err := s.begin(); err != nil {
		return err
	}
	for turn, p := range slices.Backward(s.people) {
		if err := s.takeTurn(turn); err != nil {
			return err
		}
		if err := s.do(table.Leave{By: p}); err != nil {
			return err
		}
	}
	var opening int
	err := s.with("looking at the table", func(t *table.Table, _ table.Env) error {
		opening = t.Opening
		return nil
	})
	if err := errors.Join(err, s.do(table.End{By: s.people[0], Opening: opening})); err != nil {
		return err
	}
	if len(s.verdicts) == 0 {
		return errors.New("the table has ended without a record")
	}
	return nil
}

// begin opens the table, seats the people and starts the game.
func (s *sitting) begin() error {
	const day = 24 * time.Hour
	first := s.people[0]
	clocks := table.Clocks{PlayerDeadline: day, ContenderProd: day, ContenderPause: 4 * day, LastCall: true}
	inputs := []table.Input{table.Open{By: first, Clocks: clocks}}
	for _, p := range s.people {
		join := table.Join{By: p}
		if s.game.Info().Show && p == first {
			join.Seat = "contender"
		}
		inputs = append(inputs, join)
	}
	if err := s.do(inputs...); err != nil {
		return err
	}
	if err := s.tryCommands(first); err != nil {
		return err
	}
	return s.do(table.Start{By: first, Host: true})
}

// A turn is an open decision, and a legal answer to it from the buttons that are offered.
type turn struct {
	by       table.Player
	decision int
	move     games.Move
}

// takeTurn goes round all the ways to take a turn twice, and from then on mostly clicks.
func (s *sitting) takeTurn(n int) error {
	next, err := s.chooseMove()
	if err != nil {
		return err
	}
	if next.move == "" {
		return s.waitOut()
	}
	click := table.Click{By: next.by, Decision: next.decision, Move: next.move}
	ways := []func() error{
		func() error { return errors.Join(s.tryCommands(next.by), s.do(click)) },
		func() error { return s.do(table.Typed{By: next.by, Text: string(next.move)}) },
		func() error { return s.post(next.by, "**nonsense**", next.move.Verb(), "**"+string(next.move)+"**") },
		s.waitOut,
		func() error { return s.do(table.Plan{By: next.by, Text: string(next.move)}, click) },
		func() error { return errors.Join(s.tryCommands(games.Choose(s.whim, s.people)), s.do(click)) },
	}
	if n >= 2*len(ways) {
		n = s.whim.Roll(8 * len(ways))
	} else {
		n %= len(ways)
	}
	if n >= len(ways) {
		return s.do(click)
	}
	return ways[n]()
}

// chooseMove returns a turn without a move if nobody is awaited.
func (s *sitting) chooseMove() (next turn, err error) {
	err = s.with("choosing a move", func(t *table.Table, env table.Env) error {
		i := slices.IndexFunc(s.people, func(p table.Player) bool { return t.Awaits(p.User) })
		if i < 0 {
			return nil
		}
		status, err := t.Status(env, s.people[i].User)
		if err != nil {
			return err
		}
		moves := slices.DeleteFunc(status.Buttons, func(b table.Button) bool { return b.Verb != table.VerbPlay && b.Verb != table.VerbTap })
		if len(moves) > 0 {
			button := games.Choose(s.whim, moves)
			next = turn{s.people[i], button.N, games.Move(button.Arg)}
		}
		return checkSpeech(status)
	})
	return next, err
}

func (s *sitting) post(by table.Player, texts ...string) error {
	for _, text := range texts {
		s.lastID++
		if err := s.do(table.Hear{Posts: []table.Post{{ID: s.lastID, By: by, Text: text}}}); err != nil {
			return err
		}
	}
	return nil
}

// waitOut lets time pass until a deadline is missed, or nothing more is due.
// Then the first person comes back, in case that has shelved or paused the game.
func (s *sitting) waitOut() error {
	for due, overdue := true, 0; due && overdue == 0; {
		err := s.with("waiting", func(t *table.Table, env table.Env) error {
			due = t.Due.After(s.now)
			if due {
				s.now = t.Due
			}
			env.Now.Play, env.Now.Wall = s.now, s.now
			overdue, _ = t.Overdue(env.Now)
			return nil
		})
		if err := errors.Join(err, s.do(table.Tick{Checked: overdue})); err != nil {
			return err
		}
	}
	return s.do(table.Back{By: s.people[0]})
}

// tryCommands has a person give each command that is not a move, with sense and with nonsense.
func (s *sitting) tryCommands(by table.Player) error {
	err := s.with("status, rules or autocomplete", func(t *table.Table, env table.Env) error {
		table.CompletePlan(s.game, "")
		t.Summary(env.Now)
		if err := fits("the rules with the table's clocks", t.Rules(s.game), 2*maxMessage); err != nil {
			return err
		}
		status, statusErr := t.Status(env, by.User)
		_, seatsErr := t.SeatChoices(env)
		_, movesErr := t.Complete(env, by.User, "")
		return errors.Join(unlessRefused(statusErr), unlessRefused(seatsErr), unlessRefused(movesErr), checkSpeech(status))
	})
	if err != nil {
		return err
	}
	inputs := []table.Input{table.Typed{By: by, Text: "nonsense"}, table.Plan{By: by}, table.Plan{By: by, Text: "nonsense"}}
	if plans := s.game.Info().Plans; len(plans) > 0 {
		inputs = append(inputs, table.Plan{By: by, Text: string(games.Choose(s.whim, plans)), Repeat: true}, table.Plan{By: by})
	}
	for _, kind := range games.OrderKinds(s.game) {
		inputs = append(inputs, table.Plan{By: by, Text: kind.Name}, table.Plan{By: by, Text: games.Choose(s.whim, kind.Orders).Text}, table.Plan{By: by})
	}
	return s.do(append(inputs, table.Plan{By: by, Text: table.Withdraw})...)
}
