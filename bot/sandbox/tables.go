package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

// whatToTry is the line above a ready table. It follows the cast of [sandbox.setTable].
func whatToTry(info games.Info) string {
	switch {
	case info.Name == table.CustomGame:
		return "Seal a vote with `/game submit`, then do the same as Bob to see them all revealed. " +
			"Or wind **to the next deadline**. For the other modes, use `/host open game:custom` in #lounge."
	case info.Show:
		return "Pick Bob's seat to see him prodded, then wind **to the next deadline**: the magic dice play for him. " +
			"On Ann's turn, do the same to see her game shelved."
	case info.Hands:
		return "Ask for your hand, then play as Bob: each sees only their own. " +
			"`/game rules` explains the game, and `/game leave` hands Bob's seat to the house."
	}
	return "Move by button, by `/game move`, or by any post with your move in \\*\\*bold\\*\\*. " +
		"Then play as Bob, or wind **to the next deadline** and the magic dice play for him."
}

// setTables sets a table for each game, by the commands that people would use.
func (s *sandbox) setTables(ctx context.Context) error {
	if err := s.awaitBot(ctx); err != nil {
		return err
	}
	if err := s.perform(ctx, s.rooms[0], cue{s.bob, "/game settings dm:True"}); err != nil {
		return err
	}
	for _, r := range s.rooms {
		if r.game == nil {
			continue
		}
		if err := s.setTable(ctx, r); err != nil {
			return fmt.Errorf("cannot set the table in #%s: %w", r.Key, err)
		}
	}
	s.news.forget(s.bob) // he has answered every prod so far
	return nil
}

// awaitBot returns once the bot knows that it is connected. Until then its clock stands still.
func (s *sandbox) awaitBot(ctx context.Context) error {
	for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
		if vitals, err := s.bot.Vitals(); err != nil || vitals.Connected && s.discord.Connected() {
			return err
		}
	}
	return ctx.Err()
}

func (s *sandbox) setTable(ctx context.Context, r room) error {
	info := r.game.Info()
	script := []cue{{s.ann, "/host open game:" + info.Name}}
	switch {
	case info.Name == table.CustomGame:
		script[0].line += " mode:together title:Who ate the last biscuit?"
		script = append(script, cue{s.ann, "/game join"}, cue{s.bob, "/game join"}, cue{s.cleo, "/game join"},
			cue{s.ann, "/host start"}, cue{s.cleo, "/game submit text:I vote for Bob. There are crumbs in his beard."})
	case info.Show:
		script = append(script, cue{s.ann, "/game join seat:contender"}, cue{s.bob, "/game join"},
			cue{s.cleo, "/game join seat:contender"}, cue{s.ann, "/host start"})
	default:
		// Any more of the house's seats, and it would have most of the fun.
		seats := min(max(3, info.MinPlayers), len(info.Seats))
		script = append(script, cue{s.ann, "/game join"}, cue{s.bob, "/game join"}, cue{s.ann, fmt.Sprint("/host start house:", seats-2)})
	}
	if err := s.perform(ctx, r, script...); err != nil {
		return err
	}

	// The dice may have given Bob the first turn.
	const longestTurn = 20
	for range longestTurn {
		if now, err := s.standingIn(r.ID); err != nil || slices.Contains(now.Awaited, s.ann.ID) {
			return err
		}
		moves := s.reader(ctx, place{s.bob, r}).Complete("/game move ").Suggestions
		if len(moves) == 0 {
			break
		}
		if err := s.perform(ctx, r, cue{s.bob, moves[0].Line}); err != nil {
			return err
		}
	}
	return errors.New("the game does not come round to the visitor")
}

// A cue is a command, and who gives it.
type cue struct {
	who  person
	line string
}

// perform gives commands and dismisses their private answers, so that the
// visitor finds the prod as the last message.
func (s *sandbox) perform(ctx context.Context, r room, script ...cue) error {
	for _, c := range script {
		at := place{c.who, r}
		if _, err := s.act(ctx, at, (*sandbox).send, input{Text: c.line}); err != nil {
			return fmt.Errorf("%s: %w", c.line, err)
		}
		for _, m := range s.messages(at) {
			if m.PrivateTo == "" {
				continue
			}
			if err := s.discord.DeletePost(c.who.ID, r.ID, m.ID); err != nil {
				return err
			}
		}
	}
	return nil
}
