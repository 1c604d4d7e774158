// Package drawtest holds the checks and the benchmark that every game's
// pictures share.
package drawtest

import (
	"bytes"
	"encoding/json"
	"image"
	imagedraw "image/draw"
	"image/png"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"turnkeeper/games"
	"turnkeeper/games/draw"
)

const (
	maxBytes  = 80_000
	maxAlt    = 1024
	maxHeight = draw.Width
)

// Names gives each seat an ordinary name.
func Names(seat games.Seat) string {
	names := []string{"Ann", "Bartholomew", "Chidi", "Dolores", "Émile", "Farah", "Gus", "Hana"}
	return names[int(seat)%len(names)]
}

// Everyone gives every seat the same name.
func Everyone(name string) games.Names { return func(games.Seat) string { return name } }

// Play plays a seeded game of random legal moves with the first so many seats,
// and yields its state at each decision and at the end.
func Play(tb testing.TB, game games.Game, options string, players int, seed byte) iter.Seq[games.State] {
	tb.Helper()
	game, err := game.Configure(json.RawMessage(options))
	if err != nil {
		tb.Fatal(err)
	}
	seats := make([]games.Seat, players)
	for i := range seats {
		seats[i] = games.Seat(i)
	}
	return func(yield func(games.State) bool) {
		dice := games.NewDice(games.Seed{seed}, 0)
		state := game.Start(seats, dice, nil)
		for yield(state) {
			if _, open := state.Decision(); !open {
				return
			}
			if err := state.Play(games.Choose(dice, state.Moves()), dice, nil); err != nil {
				tb.Fatal(err)
			}
		}
	}
}

// Views returns what a viewer sees of each state of a game.
func Views[V games.View](states iter.Seq[games.State], viewer games.Seat) []V {
	var views []V
	for state := range states {
		views = append(views, state.View(viewer).(V))
	}
	return views
}

// CheckGame checks a few pictures from the start of a game to its end. Each
// must be the same when drawn again, and differ from the one before it.
func CheckGame[V games.View](tb testing.TB, views []V) {
	tb.Helper()
	var before games.Picture
	for _, at := range slices.Compact([]int{0, len(views) / 2, max(len(views)-2, len(views)/2), len(views) - 1}) {
		picture := views[at].Picture(Names)
		Check(tb, picture)
		if bytes.Equal(picture.PNG, before.PNG) || picture.Alt == before.Alt {
			tb.Errorf("play has not changed the picture by move %d", at)
		}
		if !bytes.Equal(picture.PNG, views[at].Picture(Names).PNG) {
			tb.Errorf("move %d is drawn in two ways", at)
		}
		before = picture
	}
}

// CheckShown fails unless each named change to a view changes its picture. The
// view is made afresh each time.
func CheckShown[V games.View](tb testing.TB, fresh func() V, changes map[string]func(*V)) {
	tb.Helper()
	before := fresh().Picture(Names)
	for name, change := range changes {
		view := fresh()
		if change(&view); bytes.Equal(view.Picture(Names).PNG, before.PNG) {
			tb.Errorf("the picture does not show %s", name)
		}
	}
}

// Check fails unless a picture is one that Discord takes and shows well, and
// returns its image.
func Check(tb testing.TB, picture games.Picture) *image.Paletted {
	tb.Helper()
	decoded, err := png.Decode(bytes.NewReader(picture.PNG))
	if err != nil {
		tb.Fatal(err)
	}
	if size := decoded.Bounds().Size(); size.X != draw.Width || size.Y > maxHeight || len(picture.PNG) >= maxBytes {
		tb.Errorf("the picture is %v and takes %d bytes", size, len(picture.PNG))
	}
	unprintable := func(char rune) bool { return !unicode.IsPrint(char) }
	if alt := picture.Alt; alt == "" || utf8.RuneCountInString(alt) > maxAlt || strings.ContainsFunc(alt, unprintable) {
		tb.Errorf("the alt text is %q", alt)
	}
	return decoded.(*image.Paletted)
}

// CheckNames fails unless a view shows people's names, the longest name stays
// within an area, and what the font lacks leaves no mark.
func CheckNames(tb testing.TB, view games.View, area image.Rectangle) {
	tb.Helper()
	if bytes.Equal(view.(games.Titled).WithTitle("Mug Night").Picture(Names).PNG, view.Picture(Names).PNG) {
		tb.Error("a table's title does not show")
	}
	short := view.Picture(Everyone("Al"))
	if odd := view.Picture(Everyone("🎉\u202eAl\u0336山\n")); !bytes.Equal(odd.PNG, short.PNG) || odd.Alt != short.Alt {
		tb.Error("characters that the font lacks changed the picture")
	}

	before, after := Check(tb, short), Check(tb, view.Picture(Everyone(strings.Repeat("W", 100))))
	if bytes.Equal(before.Pix, after.Pix) {
		tb.Error("the picture shows no name")
	}
	for at := range before.Pix {
		if p := image.Pt(at%before.Stride, at/before.Stride); before.Pix[at] != after.Pix[at] && !p.In(area) {
			tb.Fatalf("a long name spills onto %v", p)
		}
	}
}

// Benchmark times drawing and encoding a view. It reports the file's size, and
// the time as a ratio to that of png.Encode alone on the same image as RGBA.
func Benchmark(b *testing.B, view games.View) {
	picture := view.Picture(Names)
	paletted := Check(b, picture)
	rgba := image.NewRGBA(paletted.Rect)
	imagedraw.Draw(rgba, rgba.Rect, paletted, image.Point{}, imagedraw.Src)

	// The two take turns, so that a busy machine slows both alike.
	var ours float64
	for b.Loop() {
		start := b.Elapsed()
		view.Picture(Names)
		ours += float64(b.Elapsed() - start)
		if err := png.Encode(io.Discard, rgba); err != nil {
			b.Fatal(err)
		}
	}
	plain := float64(b.Elapsed()) - ours
	b.ReportMetric(ours/float64(b.N), "ns/op")
	b.ReportMetric(plain/float64(b.N), "png.Encode-ns/op")
	b.ReportMetric(ours/plain, "ratio")
	b.ReportMetric(float64(len(picture.PNG)), "bytes")
}
