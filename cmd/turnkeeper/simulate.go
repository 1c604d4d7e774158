package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"turnkeeper/games/span"
	"turnkeeper/internal/simulate"
)

type simulateCommand struct {
	Game    string          `arg:"" help:"One of ${games}."`
	Games   int             `default:"10000" placeholder:"N" help:"How many games to play (${default})."`
	Players *int            `placeholder:"N" help:"How many play each game (4, or as many as --policy lists). A show fills every seat."`
	Policy  simulate.Policy `default:"random" placeholder:"NAME[,NAME...]" help:"How the players choose: dice, random, house, keen or always:VERB (${default}). A list gives each player their own."`
	Seed    int64           `default:"1" placeholder:"N" help:"The same seed gives the same result (${default})."`
	configFlag
	JSON bool `help:"Print the report as JSON."`
}

func (*simulateCommand) Help() string {
	return `Plays whole games by the real rules, with the config file's options, and reports their length, who wins and what happens in them. Ctrl-C stops it and reports on the games so far.

Examples:

	turnkeeper simulate spheres --config new-ladder.yaml
	turnkeeper simulate rigged --players 8 --policy dice
	turnkeeper simulate rigged --policy always:switch,dice,dice,dice
	turnkeeper simulate doomsday --games 200000 --seed 7 --json`
}

func (c *simulateCommand) Run(ctx context.Context, p process) error {
	settings, err := c.load(p)
	if err != nil {
		return err
	}
	game, err := settings.Game(c.Game)
	if err != nil {
		return err
	}
	report, err := simulate.Playtest{
		Game: game, Games: c.Games, Players: c.players(), Policy: c.Policy, Seed: c.Seed,
		Progress: progress(p.stderr, c.Games),
	}.Run(ctx)
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("%w after %d of %d games", errInterrupted, report.Games, c.Games)
	}
	if report.Games == 0 {
		return err
	}
	if c.JSON {
		return errors.Join(err, json.NewEncoder(p.stdout).Encode(report))
	}
	_, writeErr := io.WriteString(p.stdout, report.Text())
	return errors.Join(err, writeErr)
}

func (c *simulateCommand) players() int {
	if c.Players != nil {
		return *c.Players
	}
	if listed := len(c.Policy.List()); listed > 1 {
		return listed
	}
	return 4
}

// progress returns a function that writes a line every two seconds, so a
// short run writes none.
func progress(w io.Writer, total int) func(played int) {
	start := time.Now()
	last := start
	return func(played int) {
		if time.Since(last) < 2*time.Second || played == total {
			return
		}
		last = time.Now()
		done := float64(played) / float64(total)
		left := time.Duration(float64(last.Sub(start)) * (1 - done) / done)
		fmt.Fprintf(w, "%d of %d games (%d%%), about %s left\n", played, total, int(100*done), span.Format(max(left, time.Second)))
	}
}
