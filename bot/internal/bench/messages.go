package main

import (
	"context"
	"errors"
	"math/rand/v2"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
)

// A tally counts people's moves, and what the bot did in public because of them.
type tally struct{ moves, messages, edits int }

const mostMessages, mostEdits = 1.3, 1.0

func (t tally) perMove() (messages, edits float64) {
	return float64(t.messages) / float64(t.moves), float64(t.edits) / float64(t.moves)
}

// messages counts what whole games of each kind cost.
func (b *bench) messages(ctx context.Context) (err error) {
	const gamesOfEach = 3
	s, err := b.build(ctx, plan{live: 1})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	if err := s.startAndSettle(ctx); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(3, 0))
	for _, game := range allGames() {
		var t tally
		for range gamesOfEach {
			if err := t.playWhole(ctx, s.Discord, s.tables[0].server, game, random, s.settle); err != nil {
				return err
			}
		}
		messages, edits := t.perMove()
		b.add(row{
			what:     text("New messages and edits per move, %s (%d moves)", game.Info().Title, t.moves),
			measured: text("%.2f and %.2f", messages, edits),
			target:   text("at most %v and %v", mostMessages, mostEdits),
			met:      messages <= mostMessages && edits <= mostEdits,
		})
	}
	return nil
}

// playWhole opens a table in a new channel, and counts its game from the first move to the last word.
func (t *tally) playWhole(ctx context.Context, d *standin.Discord, server string, game games.Game, random *rand.Rand, settle func(context.Context) error) error {
	channel := d.AddChannel(standin.Channel{Server: server, Name: "table"})
	var err error
	run := func(user, name string, args standin.Args) {
		_, failure := command(ctx, d, user, channel, name, args)
		err = errors.Join(err, failure, settle(ctx))
	}
	players := playersOf(game)
	run(players[0].User, "host open", standin.Args{"game": game.Info().Name})
	for i, p := range players {
		run(p.User, "game join", standin.Args{"seat": seatOf(game, i)})
	}
	run(players[0].User, "host start", nil)

	count := func(sign int) {
		t.messages += sign * d.Requests(standin.Request{Route: standin.CreateMessage})
		t.edits += sign * d.Requests(standin.Request{Route: standin.EditMessage})
	}
	count(-1)
	defer count(+1)
	for err == nil {
		var c click
		if c, err = choose(ctx, d, channel, random); err == nil {
			_, err = c.press(ctx)
			err = errors.Join(err, settle(ctx))
			t.moves++
		}
	}
	if errors.Is(err, errGameOver) {
		return nil
	}
	return err
}
