package main

import (
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"turnkeeper/cmd/turnkeeper/internal/bounded"
	"turnkeeper/games/table"
)

// Discord takes 25 MiB in a request, and saving that as UTF-16 doubles it.
const maxRecordMebibytes = 64

type verifyCommand struct {
	File string `arg:"" help:"A game.json, from a game's last message or from /game log."`
}

func (*verifyCommand) Help() string {
	return `Replays a game that is over from its seed, and succeeds only if the commitment, every roll, every move and the result all match. Compare the commitment and the digest that it prints with those posted in the channel.

Examples:

	turnkeeper verify game.json`
}

func (c *verifyCommand) Run(p process) error {
	data, err := bounded.ReadFile(c.File, maxRecordMebibytes)
	if err != nil {
		return err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return err
	}
	verdict, err := table.Verify(data, allGames())
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", c.File, err)
	}
	how := "played to its end"
	if !verdict.Finished {
		how = "cut short"
	}
	fmt.Fprintf(p.stdout, "Verified: %s, %s in %d moves. Every roll follows from the seed.\n", verdict.Title, how, verdict.Moves)
	fmt.Fprintf(p.stdout, "Commitment %s\nDigest     %s\n", verdict.Commitment, verdict.Digest)
	fmt.Fprintln(p.stdout, "These should be the ones posted in the channel before and after the game.")
	return nil
}
