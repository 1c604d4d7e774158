package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
)

// A click is a move that someone is about to make.
type click struct {
	discord         *standin.Discord
	user            string
	message         standin.Message
	customID, value string // value is for a menu
}

// press makes the click, and returns how long Discord waited for the answer.
func (c click) press(ctx context.Context) (time.Duration, error) {
	in, err := c.send()
	if err != nil {
		return 0, err
	}
	answer, err := in.Wait(ctx)
	if err == nil && answer.Type == standin.Replied && !c.offersMoves(answer.Message) {
		err = fmt.Errorf("%s was answered with %q", c.customID, answer.Message.Content)
	}
	return answer.At.Sub(in.Sent), err
}

func (c click) send() (*standin.Interaction, error) {
	if c.value != "" {
		return c.discord.Choose(c.user, c.message.Channel, c.message.ID, c.customID, c.value)
	}
	return c.discord.Click(c.user, c.message.Channel, c.message.ID, c.customID)
}

// offersMoves tells the next step of a turn from a refusal, which offers the same step again.
func (c click) offersMoves(answer standin.Message) bool {
	moves := movesOn(c.discord, c.user, answer)
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(m click) bool { return m.customID == c.customID })
}

// movesOn lists the moves that a message's buttons and menus offer.
func movesOn(d *standin.Discord, user string, m standin.Message) (moves []click) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			verb, rest, _ := strings.Cut(c.CustomID, ":")
			if verb != string(table.VerbPlay) && verb != string(table.VerbTap) {
				continue
			}
			c.CustomID = string(table.VerbPlay) + ":" + rest // what is timed is a whole move in one click
			if c.Type == standin.Button {
				moves = append(moves, click{d, user, m, c.CustomID, ""})
			}
			for _, option := range c.Options {
				moves = append(moves, click{d, user, m, c.CustomID, option.Value})
			}
		}
	}
	return moves
}

var (
	yourTurn    = regexp.MustCompile(`^(.+?), your turn`)
	errGameOver = errors.New("the game is over")
)

// choose picks a random move for whoever a channel's last prod calls on. Where
// the prod offers none, they ask for their moves in private.
func choose(ctx context.Context, d *standin.Discord, channel string, random *rand.Rand) (click, error) {
	messages := d.Messages("", channel)
	prod := messages[len(messages)-1]
	called := yourTurn.FindStringSubmatch(prod.Content)
	if called == nil {
		return click{}, errGameOver
	}
	user := userCalled(called[1])
	moves := movesOn(d, user, prod)
	if len(moves) == 0 {
		status, err := command(ctx, d, user, channel, "game status", nil)
		if err != nil {
			return click{}, err
		}
		if moves = movesOn(d, user, status); len(moves) == 0 {
			return click{}, fmt.Errorf("no move is offered by %q", status.Content)
		}
	}
	return moves[random.IntN(len(moves))], nil
}

// userCalled returns whom a prod mentions or, if it has no ping, names.
func userCalled(called string) string {
	for _, p := range people() {
		if p.Name == called {
			return p.User
		}
	}
	return strings.Trim(called, "<@>")
}

func command(ctx context.Context, d *standin.Discord, user, channel, name string, args standin.Args) (standin.Message, error) {
	in, err := d.Run(user, channel, name, args)
	if err != nil {
		return standin.Message{}, err
	}
	return in.Reply(ctx)
}

// A player makes everyone's moves at one table of a site and, when that game is
// over, at another.
type player struct {
	site    *site
	channel string
	random  *rand.Rand
}

func (s *site) newPlayer(seed int) *player {
	return &player{site: s, random: rand.New(rand.NewPCG(uint64(seed), 0))}
}

// next returns the next move to be timed.
func (p *player) next(ctx context.Context) (c click, err error) {
	if err = errGameOver; p.channel != "" {
		c, err = choose(ctx, p.site.Discord, p.channel, p.random)
	}
	for errors.Is(err, errGameOver) {
		var at place
		if at, err = p.site.take(); err == nil {
			c, err = p.sit(ctx, at)
		}
	}
	return c, err
}

// sit takes a table, and returns its second move. The first is made on the way,
// since the prod that the table was built with has no buttons.
func (p *player) sit(ctx context.Context, at place) (click, error) {
	p.channel = at.channel
	c, err := choose(ctx, p.site.Discord, p.channel, p.random)
	if err == nil {
		_, err = c.press(ctx)
	}
	if err = errors.Join(err, p.site.settle(ctx)); err != nil {
		return click{}, err
	}
	return choose(ctx, p.site.Discord, p.channel, p.random)
}
