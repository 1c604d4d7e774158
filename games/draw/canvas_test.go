package draw

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"
)

// painted returns the image that a viewer would get.
func painted(t *testing.T, paint func(*Canvas)) *image.Paletted {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(Paint(200, "", paint).PNG))
	if err != nil {
		t.Fatal(err)
	}
	return decoded.(*image.Paletted)
}

// inked returns the smallest rectangle that holds all that was painted.
func inked(picture *image.Paletted) image.Rectangle {
	var bounds image.Rectangle
	for at, ink := range picture.Pix {
		if Ink(ink) != Stage {
			bounds = bounds.Union(Box(at%Width, at/Width, 1, 1))
		}
	}
	return bounds
}

func TestShapesCoverTheirArea(t *testing.T) {
	centre := image.Pt(100, 100)
	for name, test := range map[string]struct {
		paint  func(*Canvas)
		bounds image.Rectangle
		area   float64
	}{
		"square":      {func(c *Canvas) { c.Fill(Box(10, 20, 50, 30), 0, White) }, Box(10, 20, 50, 30), 1500},
		"rounded":     {func(c *Canvas) { c.Fill(Box(10, 20, 90, 60), 20, White) }, Box(10, 20, 90, 60), 5400 - (4-math.Pi)*400},
		"disc":        {func(c *Canvas) { c.Disc(centre, 50, White) }, Around(centre, 100, 100), math.Pi * 2500},
		"thin wedge":  {func(c *Canvas) { c.Wedge(centre, 50, 0, 0.25, White) }, Box(100, 50, 50, 50), math.Pi * 625},
		"broad wedge": {func(c *Canvas) { c.Wedge(centre, 50, 0.25, 1, White) }, Around(centre, 100, 100), math.Pi * 1875},
		"line":        {func(c *Canvas) { c.Line(centre, image.Pt(40, 100), 20, 20, White) }, Box(30, 90, 80, 20), 1200 + math.Pi*100},
		"off the top": {func(c *Canvas) { c.Disc(image.Pt(0, 0), 50, White) }, Box(0, 0, 50, 50), math.Pi * 625},
		"off the end": {func(c *Canvas) { c.Fill(Box(Width-10, 190, 50, 50), 0, White) }, Box(Width-10, 190, 10, 10), 100},
	} {
		picture, area := painted(t, test.paint), 0.0
		for _, ink := range picture.Pix {
			area += (grey(picture.Palette[ink]) - grey(picture.Palette[Stage])) / (1 - grey(picture.Palette[Stage]))
		}
		if got := inked(picture); got != test.bounds || math.Abs(area/test.area-1) > 0.01 {
			t.Errorf("%s covers %.0f pixels of %v, want %.0f of %v", name, area, got, test.area, test.bounds)
		}
	}
}

func grey(c color.Color) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) / 0xff }

func TestIconsFillTheirSquareAndDiffer(t *testing.T) {
	seen := map[string]Icon{}
	square := Around(image.Pt(100, 100), 40, 40)
	for icon := Sun; icon <= House; icon++ {
		picture := painted(t, func(c *Canvas) { c.Icon(icon, Middle(square), 40, White) })
		if got := inked(picture); !got.In(square.Inset(-1)) || max(got.Dx(), got.Dy()) < 34 {
			t.Errorf("icon %d covers %v of %v", icon, got, square)
		}
		if twin, ok := seen[string(picture.Pix)]; ok {
			t.Errorf("icons %d and %d are the same", twin, icon)
		}
		seen[string(picture.Pix)] = icon
	}
}

func TestTextInksHaveContrast(t *testing.T) {
	luminance := func(ink Ink) float64 {
		r, g, b, _ := palette()[ink].RGBA()
		linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	for _, ink := range []Ink{Mist, White, Red, Orange, Gold, Yellow, Green, Teal, Blue, Purple, Pink} {
		for _, dark := range []Ink{Night, Stage, Panel} {
			if ratio := (luminance(ink) + 0.05) / (luminance(dark) + 0.05); ratio < 4.4 {
				t.Errorf("inks %d and %d have a contrast of %.1f", ink, dark, ratio)
			}
		}
	}
}

func TestShadeKeepsItsHue(t *testing.T) {
	if len(palette()) != 256 || Pink.Shade(99) != 255 || Mist.Shade(99) != White || Mist.Shade(-99) != Night {
		t.Error("the ramps do not span the palette")
	}
	if Red.Shade(99) != Red.Shade(8) || Orange.Shade(-99) != Orange.Shade(-15) || Red.Shade(8) == Red.Shade(7) {
		t.Error("a shade left its ramp")
	}
}

func TestPicturesAtOnceDoNotMix(t *testing.T) {
	picture := func(n int) []byte {
		return Paint(80+n, "", func(c *Canvas) {
			c.Marquee(Box(n, n, 300, 60), fmt.Sprint("Table ", n))
			c.Icon(Skull, image.Pt(400, 40), 20+n, Red.Shade(n))
		}).PNG
	}
	var together [8][]byte
	var wg sync.WaitGroup
	for n := range together {
		wg.Go(func() { together[n] = picture(n) })
	}
	wg.Wait()
	for n := range together {
		if !bytes.Equal(together[n], picture(n)) {
			t.Errorf("picture %d differs when drawn alone", n)
		}
	}
}

func TestAltTextIsCutToDiscordsLimit(t *testing.T) {
	for given, want := range map[int]int{1024: 1024, 1025: 1024, 7: 7} {
		alt := Paint(1, strings.Repeat("é", given), func(*Canvas) {}).Alt
		if got := utf8.RuneCountInString(alt); got != want || strings.HasSuffix(alt, ellipsis) != (given > want) {
			t.Errorf("%d characters became %d, ending %q", given, got, alt[len(alt)-3:])
		}
	}
}

func TestCacheIsBounded(t *testing.T) {
	builds := 0
	squares := cache[int, int]{limit: 100, build: func(n int) (int, int) { builds++; return n * n, 10 }}
	for n := range 500 {
		if first, again := squares.get(n), squares.get(n); first != n*n || again != first || len(squares.values) > 10 {
			t.Fatalf("got %d and %d for %d, holding %d values", first, again, n, len(squares.values))
		}
	}
	if builds != 500 {
		t.Errorf("built %d times for 500 keys", builds)
	}
}
