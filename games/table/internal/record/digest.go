package record

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"turnkeeper/games"
)

// layOut indents JSON as game.json is, and returns the SHA-256 of the outcome.
func layOut(data []byte) (file []byte, digest string, err error) {
	var out bytes.Buffer
	if err := json.Indent(&out, bytes.TrimSpace(data), "", "  "); err != nil {
		return nil, "", err
	}
	out.WriteByte('\n')
	sum := sha256.Sum256(out.Bytes())
	return out.Bytes(), hex.EncodeToString(sum[:]), nil
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// digestOf returns the digest that valid JSON had when it was posted. Tools that
// indent a file also choose for themselves which characters to escape.
func digestOf(data []byte) (string, error) {
	_, digest, err := layOut(jsonString.ReplaceAllFunc(data, func(quoted []byte) []byte {
		var text string
		_ = json.Unmarshal(quoted, &text) // the whole has been decoded already
		return asJSON(text)
	}))
	return digest, err
}

// explainDigest says why a record does not have the digest that was posted.
func (r Record) explainDigest(game games.Game, has, posted string) error {
	r.Options = game.Options()
	_, rewritten, _ := layOut(asJSON(r))
	why := "it has been changed since it was posted, or the digest is another game's"
	switch {
	case posted == r.Commitment:
		why = "that is the game's commitment, and its digest is in its last message"
	case posted == hex.EncodeToString(r.Seed[:]):
		why = "that is the game's seed, and its digest is in the same message"
	case posted == rewritten:
		why = "the game is the same, but the file's keys have been reordered, added or dropped; download it again"
	case r.hasErased():
		why += ". It names an erased person, and an erasure changes the digest too"
	}
	return fmt.Errorf("its digest is %s, not %s: %s", has, posted, why)
}

func (r Record) hasErased() bool {
	return slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.User == erased }) ||
		slices.ContainsFunc(r.Moves, func(m Move) bool { return m.User == erased }) ||
		slices.ContainsFunc(r.Events, func(e Event) bool { return e.User == erased })
}
