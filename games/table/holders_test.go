package table

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"
)

// Whatever people do, and whoever is erased on the way, a record's seats agree
// with its moves and its transcript has a name for everyone.
func TestHonestSeatsVerifyThroughErasures(t *testing.T) {
	unnamed := regexp.MustCompile(`.*user \d{20}.*`)
	for _, game := range allGames() {
		t.Run(game.Info().Name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(4) {
				r, random := newRoom(t, game), rand.New(rand.NewPCG(seed, 1))
				var gone []string
				for i := range 300 {
					r.anything(random, 6)
					if i%100 == 99 {
						user := strconv.FormatUint(1e19+random.Uint64N(6), 10)
						r.do(Leave{By: Player{User: user}})
						r.do(Erase{User: user})
						gone = append(gone, user)
					}
				}
				r.do(End{Opening: r.table().Opening})
				for number := range r.matches {
					written := r.record(number)
					for _, user := range gone {
						written.JSON = regexp.MustCompile(user+`\b`).ReplaceAll(written.JSON, []byte("0"))
					}
					if _, err := Verify(written.JSON, allGames()); err != nil {
						t.Errorf("seed %d, game %d: %v", seed, number, err)
					}
					if line := unnamed.FindString(written.Transcript); line != "" {
						t.Errorf("seed %d, game %d: %s", seed, number, line)
					}
				}
			}
		})
	}
}
