package sandbox

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

var (
	remakePictures = flag.Bool("pictures", false, "make the pictures in docs/images again")
	prodsFolder    = flag.String("prods", "", "a folder for phone screenshots of each kind of prod; if relative, from the repository's root")
)

const repository = "../.."

func TestPictures(t *testing.T) {
	if !*remakePictures && *prodsFolder == "" {
		t.Skip("it runs with -pictures or -prods")
	}
	t.Setenv("REQUIRE_BROWSER", "1")
	browser := startChromium(t)
	if *remakePictures {
		shootManual(t, browser, filepath.Join(repository, "docs", "images"))
	}
	if folder := *prodsFolder; folder != "" {
		if !filepath.IsAbs(folder) {
			folder = filepath.Join(repository, folder)
		}
		must(t, os.MkdirAll(folder, 0o755))
		for _, kind := range prodKinds() {
			t.Run(kind.room+"-"+kind.name, func(t *testing.T) { shootProd(t, browser, kind, folder) })
		}
	}
}

func shootManual(t *testing.T, browser context.Context, folder string) {
	s := start(t)
	for _, seat := range []string{"U2", "G2", "R3", "G4", "B1"} {
		s.send("ann/spheres", "/game move "+seat)
	}
	b := s.openTab(browser, screen{1366, 860, 1}, "bob/spheres")
	s.send("ann/spheres", "Bob has never let me down. Well, once. I pick **R1**!")
	s.expectTurn("spheres", "Bob")
	b.expect("prod.matches('.for-me')")
	b.shoot(filepath.Join(folder, "sandbox-desktop.png"))

	for range 6 {
		s.send(s.awaited("rigged"), "/game move spin")
	}
	s.openTab(browser, screen{390, 844, 1.5}, s.awaited("rigged")).shoot(filepath.Join(folder, "sandbox-phone.png"))
}

func shootProd(t *testing.T, browser context.Context, kind prodKind, folder string) {
	s := kind.reach(t)
	at, name := s.awaited(kind.room), filepath.Join(folder, kind.room+"-"+kind.name)
	b := s.openTab(browser, phone(), at)
	b.shootMessage(name, "prod")
	switch {
	case kind.room == "doomsday":
		b.pressAction(at, func(a layout.Action) bool { return a.Verb == table.VerbLook })
		b.shootMessage(name+"-private", "last")
	case kind.name == "gallery":
		b.pressAction(at, func(a layout.Action) bool { return games.Move(a.Arg).Verb() == "open" })
		if s.awaited(kind.room) != at {
			t.Fatal("one tap ended the gallery's turn, so there is no second tap to show")
		}
		b.shootMessage(filepath.Join(folder, "spheres-second-tap"), "named('article:has(.controls)', '')")
	}
}

// pressAction presses the first button of the prod that does something, whatever its label.
func (b tab) pressAction(at string, does func(layout.Action) bool) {
	b.t.Helper()
	var prod standin.Message
	for _, m := range b.view(at).Scene.Messages {
		if len(m.Rows) > 0 && m.PrivateTo == "" {
			prod = m.Message
		}
	}
	for _, row := range prod.Rows {
		for _, c := range row.Components {
			if action, ok := layout.ParseAction(c.CustomID); ok && does(action) {
				b.press(fmt.Sprintf("[data-key=%q]", prod.ID+" "+c.CustomID), "")
				return
			}
		}
	}
	b.t.Fatalf("the prod has no such button: %+v", prod.Rows)
}

// shootMessage writes NAME-1.png as the screen stands, and NAME-2.png and so on down to a message's end.
func (b tab) shootMessage(name, article string) {
	b.t.Helper()
	below := fmt.Sprintf("%s.getBoundingClientRect().bottom - $('#scroller').getBoundingClientRect().bottom", article)
	for n := 1; ; n++ {
		b.shoot(fmt.Sprintf("%s-%d.png", name, n))
		const margin = 32 // a message's padding, and the line that says that it is private
		if evaluate[float64](b, below) <= margin {
			return
		}
		evaluate[any](b, fmt.Sprintf("$('#scroller').scrollTop += Math.min(%s, $('#scroller').clientHeight - 24)", below))
	}
}

func (b tab) shoot(path string) {
	b.t.Helper()
	b.expect("all('.picture img').every(e => e.complete || e.getBoundingClientRect().bottom < 0 || e.getBoundingClientRect().top > innerHeight)")
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	must(b.t, err)
	must(b.t, os.WriteFile(path, png, 0o644))
}
