package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"turnkeeper/cmd/turnkeeper/internal/bounded"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
)

// Discord takes 25 MiB in a request, and saving that as UTF-16 doubles it.
const maxRecordMebibytes = 64

type verifyCommand struct {
	File   string `arg:"" help:"A game.json, from a game's last message or from /game log."`
	Digest digest `placeholder:"HEX" help:"The digest in the game's last message. Only it vouches for the players and options."`
}

func (*verifyCommand) Help() string {
	return `Replays a game that is over from its seed, and succeeds only if the commitment, every roll, every move, the seats and the result all agree. With --digest, the file must also be the one that was posted. The game's last message has the whole command.

Examples:

	turnkeeper verify game.json --digest HEX
	turnkeeper verify game.json`
}

// A digest is a SHA-256 in lower-case hex.
type digest string

// UnmarshalText reads a digest as it may have been copied from a message.
func (d *digest) UnmarshalText(typed []byte) error {
	const digits, advice = 2 * sha256.Size, "copy it whole from the game's last message"
	clean := strings.ToLower(strings.Trim(strings.Join(strings.Fields(text.Fold(string(typed))), ""), "`'\""))
	if rest := []rune(strings.TrimLeft(clean, "0123456789abcdef")); len(rest) > 0 {
		return fmt.Errorf("a digest has only the digits 0 to 9 and a to f, and this has %q; %s", rest[0], advice)
	}
	switch {
	case len(clean) < digits:
		return fmt.Errorf("it is too short, at %d of a digest's %d digits; %s", len(clean), digits, advice)
	case len(clean) > digits:
		return fmt.Errorf("it is too long, at %d digits where a digest has %d; %s", len(clean), digits, advice)
	}
	*d = digest(clean)
	return nil
}

const (
	checkedWithDigest = `The digest matches, so the players, options, moves and result are those that were posted with it.
The commitment should be the one posted before the first move.`

	notChecked = `NOT CHECKED: that this is the game that was played. A file with other names, players, options, times or
choices can replay just as well. To check those, add --digest with the digest in the game's last message.`

	notUTF8 = "The file was saved in an encoding other than UTF-8 or UTF-16, which changes its text; download it again."
)

func (c *verifyCommand) Run(p process) error {
	data, err := bounded.ReadFile(c.File, maxRecordMebibytes)
	if err != nil {
		return err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	var encoding string
	if !utf8.Valid(data) && json.Valid(data) {
		encoding = "\n" + notUTF8
	}
	verdict, err := table.VerifyPosted(data, allGames(), string(c.Digest))
	if err != nil {
		return fmt.Errorf("%s does not verify: %w%s", c.File, err, encoding)
	}
	heading, scope := "Verified against the digest", checkedWithDigest
	if c.Digest == "" {
		heading, scope = "Replayed, but not compared with the channel", notChecked
	}
	how := "cut short"
	switch {
	case verdict.Finished:
		how = "played to its end"
	case verdict.Chapter:
		how = "one chapter"
	}
	fmt.Fprintf(p.stdout, "%s: %s, %s in %s. Every roll follows from the seed.\n\n", heading, verdict.Title, how, text.Count(verdict.Moves, "move"))
	fmt.Fprintf(p.stdout, "%s\n\nCommitment %s\nDigest     %s\n\n%s%s\n", verdict.Summary, verdict.Commitment, verdict.Digest, scope, encoding)
	return nil
}
