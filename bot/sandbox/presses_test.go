package sandbox

import (
	"context"
	"fmt"
	"testing"
	"time"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// pick finds the button for one of the house's seats, whose turn comes straight back to the contender.
func pick(n int) string { return fmt.Sprintf("named('.controls button', 'U%d')", n) }

// moveUnder puts an element under a point, wherever the prod's layout has it.
func (b tab) moveUnder(element string, at point) {
	b.t.Helper()
	evaluate[any](b, fmt.Sprintf("%s.style = 'position: fixed; z-index: 9; left: %fpx; top: %fpx; translate: -50%% -50%%'", element, at.X, at.Y))
}

func aDoubleClick(t *testing.T, browser context.Context) {
	for _, on := range []screen{desktop(), phone()} {
		b := openTab(t, browser, on, "ann/spheres")
		at := b.find(pick(1))
		b.wait(time.Second)
		b.pressAt(at)
		b.moveUnder(pick(2), at)
		b.wait(400 * time.Millisecond)
		b.pressAt(point{at.X + 3, at.Y + 3})
		b.expectMoves("spheres", "player", "house")

		// The press that was dropped does not make the next one wait.
		b.wait(150 * time.Millisecond)
		b.pressAt(at)
		b.expectMoves("spheres", "player", "house", "player", "house")
	}
}

func aDoubleEnter(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "ann/spheres")
	b.tabTo("U1")
	b.wait(time.Second)
	b.run(chromedp.Func(enter))
	b.settle()
	b.expect("prod.contains(focused) && focused.matches('.controls button')")
	b.wait(400 * time.Millisecond)
	b.run(chromedp.Func(enter))
	b.settle()
	b.expectMoves("spheres", "player", "house")

	b.wait(time.Second)
	b.run(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{
			Type: cdpinput.DispatchKeyEventTypeKeyDown, Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: new(true),
		})
		return err
	}))
	b.settle()
	b.expectMoves("spheres", "player", "house")
}

func aPressWhileOneIsSent(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "ann/spheres")
	at := b.find(pick(1))
	evaluate[any](b, "(send => { const held = new Promise(go => window.letGo = go); window.fetch = (...a) => held.then(() => send(...a)) })(fetch), 0")
	for range 2 {
		b.wait(time.Second)
		b.run(chromedp.MouseClickXY(at.X, at.Y))
	}
	evaluate[any](b, "window.letGo(), 0")
	b.settle()
	b.expectMoves("spheres", "player", "house")
	if got := evaluate[string](b, "$('#problem').textContent + ($('.private')?.innerText ?? '')"); got != "" {
		t.Errorf("the second press was sent, and answered: %s", got)
	}
}

func newsUnderThePointer(t *testing.T, browser context.Context) {
	b := openTab(t, browser, screen{1280, 3000, 1}, "ann/spheres") // so tall that no scrolling holds the buttons in place
	b.wait(time.Second)
	b.send("ann/spheres", "/game move U1") // from another tab
	b.expect("!" + pick(1))
	at := b.find(pick(2))
	b.wait(100 * time.Millisecond)
	b.pressAt(at)
	b.expectMoves("spheres", "player", "house")

	// An edit to a message can move buttons that were there already.
	b.send("bob/spheres", "Hm")
	b.expect("last.textContent.includes('Hm')")
	post := b.last("bob/spheres").ID
	b.wait(time.Second)
	b.do("bob/spheres", "edit", input{Message: post, Text: "Hm\nor\nnot"})
	b.expect("named('article', 'or\\nnot')")
	b.pressAt(b.find(pick(2)))
	b.expectMoves("spheres", "player", "house")
}

func quickPlay(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "ann/spheres")
	b.press(".controls button", "U1")
	b.wait(300 * time.Millisecond)
	b.pressAt(b.find(pick(5)))
	b.expectMoves("spheres", "player", "house", "player", "house")

	at := b.find("named('#clock button', '+1 h')")
	for range 3 {
		b.pressAt(at)
	}
	b.expect("$('#now').textContent.includes('3:00')")
}
