package doomsday

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/internal/drawtest"
)

func picturedGame(tb testing.TB, options string, players int, viewer games.Seat) []view {
	return drawtest.Views[view](drawtest.Play(tb, New(), options, players, 5), viewer)
}

func TestPicturesOfWholeGames(t *testing.T) {
	for name, game := range map[string][]view{
		"four players":    picturedGame(t, `{}`, 4, games.Public),
		"three players":   picturedGame(t, `{}`, 3, crowns.seat()),
		"a hand of 12":    picturedGame(t, `{}`, 2, suns.seat()),
		"without neutral": picturedGame(t, `{"neutrals": false}`, 2, games.Public),
	} {
		t.Run(name, func(t *testing.T) { drawtest.CheckGame(t, game) })
	}
}

func TestPictureShowsEverything(t *testing.T) {
	fresh := func() view {
		v := picturedGame(t, `{}`, 3, suns.seat())[0]
		v.sides[moons].armed = only(pieceOf(arms, 5))
		return v
	}
	drawtest.CheckShown(t, fresh, map[string]func(*view){
		"a gap":                 func(v *view) { v.grid[22] = cell{gap, noPiece} },
		"a face-up tile":        func(v *view) { v.grid[22] = cell{faceUpTile, pieceOf(moons, 3)} },
		"a pawn":                func(v *view) { v.sides[crowns].pawn-- },
		"a neutral's pawn":      func(v *view) { v.sides[arms].pawn++ },
		"a square in reach":     func(v *view) { v.reach ^= only(square(22)) },
		"the roll":              func(v *view) { v.roll++ },
		"the Well":              func(v *view) { v.well ^= only(pieceOf(arms, 0)) },
		"a safe tile":           func(v *view) { v.sides[moons].armed |= only(pieceOf(suns, 0)) },
		"a face-down safe tile": func(v *view) { v.sides[moons].armed, v.sides[moons].spent = 0, v.sides[moons].armed },
		"a score":               func(v *view) { v.sides[moons].score++ },
		"the size of a hand":    func(v *view) { v.sides[moons].coins-- },
		"the fewest coins":      func(v *view) { v.omens.fewestCoins-- },
		"the tiles face-down":   func(v *view) { v.omens.faceDown-- },
		"a suit's tiles up":     func(v *view) { v.omens.faceUp[arms]++ },
		"being stranded":        func(v *view) { v.omens.stranded = true },
		"the hand":              func(v *view) { v.hand &^= only(v.hand.first()) },
	})
}

func TestPictureForASeatOnlyAddsItsHand(t *testing.T) {
	public, private := picturedGame(t, `{}`, 2, games.Public)[0], picturedGame(t, `{}`, 2, moons.seat())[0]
	shown, secret := public.Picture(drawtest.Names), private.Picture(drawtest.Names)
	board, withHand := drawtest.Check(t, shown), drawtest.Check(t, secret)
	if shared := footBottom * board.Stride; !bytes.Equal(board.Pix[:shared], withHand.Pix[:shared]) || board.Rect.Dy() >= withHand.Rect.Dy() {
		t.Error("a seat's picture is not the public one with a hand below it")
	}
	if hand := fmt.Sprintf(" Your hand: %s.", bySuit(private.hand)); !strings.Contains(secret.Alt, hand) || strings.Replace(secret.Alt, hand, "", 1) != shown.Alt {
		t.Errorf("the alt texts differ by more or less than the hand:\n%s\n%s", shown.Alt, secret.Alt)
	}
}

func TestPictureKeepsNamesOffTheScores(t *testing.T) {
	drawtest.CheckNames(t, picturedGame(t, `{}`, 4, games.Public)[0], image.Rect(rightEdge+100, boardTop, pictureRight-90, boardBottom))
}

func BenchmarkPicture(b *testing.B) {
	public, private := picturedGame(b, `{}`, 4, games.Public), picturedGame(b, `{}`, 2, suns.seat())
	b.Run("grid", func(b *testing.B) { drawtest.Benchmark(b, public[len(public)/2]) })
	b.Run("hand", func(b *testing.B) { drawtest.Benchmark(b, private[len(private)/2]) })
}
