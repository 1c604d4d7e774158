package spheres

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/draw"
	"turnkeeper/games/internal/drawtest"
)

func picturedShow(tb testing.TB, options string) []view {
	return drawtest.Views[view](drawtest.Play(tb, New(), options, 1, 3), games.Public)
}

func TestPicturesOfWholeShows(t *testing.T) {
	const everySector = `{"red": %s, "green": %[1]s, "blue": %[1]s, "ultraviolet": %[1]s}`
	for name, options := range map[string]string{
		"default":  `{}`,
		"4 golden": `{"golden": ` + fmt.Sprintf(everySector, "1") + `}`,
		"120 golden and huge amounts": `{"golden": ` + fmt.Sprintf(everySector, "30") +
			`, "ladders": ` + fmt.Sprintf(everySector, "[1, 9999999, 88888888, 999999999, 1000000000]") + `}`,
	} {
		t.Run(name, func(t *testing.T) { drawtest.CheckGame(t, picturedShow(t, options)) })
	}
}

func TestMonitorPictureShowsEverything(t *testing.T) {
	drawtest.CheckShown(t, func() view { return picturedShow(t, `{}`)[0] }, map[string]func(*view){
		"the target":       func(v *view) { v.target = (v.target + 1) % highest },
		"the lit rung":     func(v *view) { v.sectors[blue].rung++ },
		"a ladder's top":   func(v *view) { v.sectors[blue].ladder[rungs-1]++ },
		"the golden left":  func(v *view) { v.sectors[red].golden-- },
		"the odds":         func(v *view) { v.sectors[red].odds++ },
		"a picked seat":    func(v *view) { v.sectors[green].seats[4].picked = true },
		"a skipped sphere": func(v *view) { v.line[19].mark = skipped },
		"an opened sphere": func(v *view) { v.line[19] = goldenView{mark: opened, colour: red} },
		"the next sphere":  func(v *view) { v.line[0].next, v.line[1].next = false, true },
	})
}

func TestFinalePictureShowsEverything(t *testing.T) {
	last := func() view { views := picturedShow(t, `{}`); return views[len(views)-1] }
	drawtest.CheckShown(t, last, map[string]func(*view){
		"the prize":           func(v *view) { v.payoff++ },
		"a golden's colour":   func(v *view) { v.line[0].colour = (v.line[0].colour + 1) % sectors },
		"a seat's sphere":     func(v *view) { v.sectors[ultraviolet].seats[4].numbers[4]++ },
		"a turn's worth":      func(v *view) { v.picks[9].studio.Sectors[red].Ladder[0] += 1000 },
		"what play had shown": func(v *view) { v.sectors[red].seats[0].opened = [spheresPerSeat]bool{} },
	})
}

func TestPictureKeepsNamesInTheHeading(t *testing.T) {
	views := picturedShow(t, `{}`)
	for _, v := range []view{views[1], views[len(views)-1]} {
		drawtest.CheckNames(t, v, image.Rect(284, 0, 556, columnTop))
	}
}

func TestPictureHasRoomForEveryGoldenSphere(t *testing.T) {
	for count := sectors; count <= sectors*maxGolden; count++ {
		line := view{line: make([]goldenView, count)}.layLine(0)
		for at := range count {
			if room := draw.Around(line.centre(at), line.pitch, line.pitch); !room.In(line.card) {
				t.Fatalf("sphere %d of %d is at %v, off %v", at+1, count, room, line.card)
			}
		}
	}
}

func TestPictureAltText(t *testing.T) {
	alt := picturedShow(t, `{}`)[0].Picture(drawtest.Everyone("山田")).Alt
	for _, want := range []string{
		"The contender is picking a seat.",
		"Blue shows $0, with 4 golden and a 20% chance to be drawn; left to pick: B1 player, B2 player, B3 player, B4 player, B5 player.",
		"Golden sphere 1 is next.",
	} {
		if !strings.Contains(alt, want) {
			t.Errorf("%q lacks %q", alt, want)
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	views := picturedShow(b, `{}`)
	b.Run("monitor", func(b *testing.B) { drawtest.Benchmark(b, views[len(views)/2]) })
	b.Run("finale", func(b *testing.B) { drawtest.Benchmark(b, views[len(views)-1]) })
}
