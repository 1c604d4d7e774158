package rigged

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/internal/drawtest"
)

func picturedRace(tb testing.TB, options string, players int) []view {
	return drawtest.Views[view](drawtest.Play(tb, New(), options, players, 3), games.Public)
}

func TestPicturesOfWholeRaces(t *testing.T) {
	sixtyKinds := `"skull": 1, "-100": 1`
	for steps := range maxWedges - 2 {
		sixtyKinds += fmt.Sprintf(`, "%d": 1`, steps+1)
	}
	for name, race := range map[string][]view{
		"default":   picturedRace(t, `{}`, colours),
		"smallest":  picturedRace(t, `{"squares": 20, "wheel": {"skull": 1, "+1": 59}}`, minPlayers),
		"one wedge": picturedRace(t, `{"wheel": {"3": 1}}`, minPlayers),
		"no skull":  picturedRace(t, `{"starting_coins": 99, "wheel": {"1": 1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1}}`, minPlayers),
		"largest":   picturedRace(t, `{"squares": 80, "outer_wheel": true, "coins": {"3": 10000}, "wheel": {`+sixtyKinds+`}}`, colours),
	} {
		t.Run(name, func(t *testing.T) { drawtest.CheckGame(t, race) })
	}
}

func TestPictureShowsEverything(t *testing.T) {
	drawtest.CheckShown(t, func() view { return picturedRace(t, `{}`, 3)[1] }, map[string]func(*view){
		"a spring":        func(v *view) { v.board[39].spring = true },
		"a tile's coins":  func(v *view) { v.board[36].coins++ },
		"a square":        func(v *view) { v.racers[2].Square++ },
		"a purse":         func(v *view) { v.racers[2].Coins++ },
		"a place":         func(v *view) { v.racers[2].Place = 3 },
		"a death":         func(v *view) { v.racers[2].Dead = true },
		"whose turn":      func(v *view) { v.turn++ },
		"the wedges":      func(v *view) { v.wheel = v.wheel.dealtWithDeath() },
		"a sabotage":      func(v *view) { v.sabotage = switchOut },
		"the outer wheel": func(v *view) { v.outerWheel = true },
		"the last result": func(v *view) { v.last.Wedge++ },
		"a price":         func(v *view) { v.prices.Death++ },
	})
}

func TestPictureKeepsNamesInTheRoster(t *testing.T) {
	for _, players := range []int{minPlayers, colours} {
		drawtest.CheckNames(t, picturedRace(t, `{}`, players)[0], image.Rect(430, 130, 565, 530))
	}
}

func TestPictureRingIsOneUnbrokenPath(t *testing.T) {
	for squares := minSquares; squares <= maxSquares; squares += 4 {
		track := newRing(squares)
		if start, first := track.box(0), track.box(1); start.Min != track.outside.Min || first.Min.X != start.Min.X || track.box(squares) != start {
			t.Errorf("a ring of %d does not run from the top left, down the left side and back", squares)
		}
		for square := range squares {
			here, next := track.box(square), track.box(square+1)
			if here.Overlaps(next) || !here.Inset(-1).Overlaps(next) || !here.In(track.outside) || min(here.Dx(), here.Dy()) < 30 {
				t.Errorf("of %d squares, %d is at %v and the next at %v", squares, square, here, next)
			}
		}
	}
}

func TestPicturePawnsNeverHideEachOther(t *testing.T) {
	dice := games.NewDice(games.Seed{}, 0)
	for range 500 {
		squares := minSquares + 4*dice.Roll((maxSquares-minSquares)/4+1)
		near, spread := dice.Roll(squares), 1+dice.Roll(5)
		racers := make([]racer, colours)
		for i := range racers {
			racers[i] = racer{Seat: games.Seat(i), Square: (near + dice.Roll(spread)) % squares}
		}
		pawns := newRing(squares).placePawns(racers)
		for i, a := range pawns {
			for _, b := range pawns[:i] {
				if apart := a.at.Sub(b.at); apart.X*apart.X+apart.Y*apart.Y < 4*pawnRadius*pawnRadius {
					t.Fatalf("on %d squares, pawns overlap: %+v", squares, pawns)
				}
			}
		}
	}
}

func TestPictureLeavesFinishersOffTheRing(t *testing.T) {
	with, without := picturedRace(t, `{}`, 3)[0], picturedRace(t, `{}`, 3)[0]
	with.racers[2].Square, with.racers[2].Place = len(with.board), 1
	without.racers = without.racers[:2]
	a, b := drawtest.Check(t, with.Picture(drawtest.Names)), drawtest.Check(t, without.Picture(drawtest.Names))
	middle := newRing(len(with.board)).outside.Inset(ringDepth + laneWidth).Inset(-4)
	for at := range a.Pix {
		if p := image.Pt(at%a.Stride, at/a.Stride); a.Pix[at] != b.Pix[at] && !p.In(middle) {
			t.Fatalf("a finisher leaves a mark at %v", p)
		}
	}
}

func TestPictureWheelLabelsNeverHideEachOther(t *testing.T) {
	dice := games.NewDice(games.Seed{}, 0)
	for range 3000 {
		counts := map[wedge]int{skull: games.Choose(dice, []int{0, 1, 30}), maxSteps: 1}
		for range dice.Roll(7) {
			counts[games.Choose(dice, []wedge{-100, -99, -10, -5, stay, 1, 5, 10, 99})] += games.Choose(dice, []int{1, 1, 4})
		}
		bands := wheelOf(counts).bands()
		if turn := bands[len(bands)-1].to - bands[0].from; turn < 0.999 || turn > 1.001 {
			t.Fatalf("the bands of %v cover %.3f of a turn", counts, turn)
		}
		const smallest = wheelRadius - outerDepth - 9
		var tags []image.Rectangle
		for i, at := range placeLabels(smallest, bands) {
			tag := bands[i].tag(image.Point{}, smallest, at)
			if slices.ContainsFunc(tags, tag.Overlaps) {
				t.Fatalf("labels of %v overlap: %v and %v", counts, tag, tags)
			}
			tags = append(tags, tag)
		}
	}
}

func TestPictureAltText(t *testing.T) {
	v := picturedRace(t, `{}`, minPlayers)[0]
	v.sabotage, v.last = switchOut, outcome{Seat: 1, Verb: switchMove.Verb()}
	alt := v.Picture(func(seat games.Seat) string { return []string{"**Ann**", "山田"}[seat] }).Alt
	for _, want := range []string{"Red (**Ann**): square 0, 0 coins.", "Orange: square 0", "Red to play.", "Orange bought a 5 Switch Out."} {
		if !strings.Contains(alt, want) {
			t.Errorf("%q lacks %q", alt, want)
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	views := picturedRace(b, `{}`, colours)
	b.Run("ring", func(b *testing.B) { drawtest.Benchmark(b, views[len(views)/2]) })
}
