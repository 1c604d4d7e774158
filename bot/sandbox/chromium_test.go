package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience ends long after any honest wait has.
const patience = time.Minute

// startChromium starts a headless browser, or skips the test if there is none.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := max(0, slices.IndexFunc(names, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	}))
	path, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), names[found]))
	if err != nil && os.Getenv("REQUIRE_BROWSER") == "" {
		fmt.Println("SKIPPED: the sandbox's browser tests. Put chromium on PATH, or set CHROMIUM to its path.")
		t.SkipNow()
	}
	must(t, err)

	// The defaults turn off background networking and sync, and use a new profile.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Env("TZ=UTC"),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx))
	return ctx
}

// A tab shows a sandbox of its own. Any error on its console fails the test.
type tab struct {
	site
	ctx   context.Context
	touch bool
}

// A screen is a window's size in CSS pixels, and how many real pixels make one.
type screen struct {
	width, height int64
	scale         float64
}

func desktop() screen    { return screen{1280, 800, 1} }
func phone() screen      { return screen{390, 720, 1} }
func smallPhone() screen { return screen{360, 640, 1} }

func openTab(t *testing.T, browser context.Context, on screen, at string) tab {
	t.Helper()
	return start(t).openTab(browser, on, at)
}

func (s site) openTab(browser context.Context, on screen, at string) tab {
	t := s.t
	t.Helper()
	b := tab{site: s, touch: on.width < 800}
	var cancel context.CancelFunc
	b.ctx, cancel = chromedp.NewContext(browser)
	t.Cleanup(cancel)

	const last = "the test is over"
	console, read := chromedp.Console(b.ctx), make(chan struct{})
	go func() {
		defer close(read)
		for m, err := range console {
			if err != nil || m.Text == last {
				return
			}
			if m.Type == chromedp.ConsoleError || m.IsException() {
				t.Errorf("on the console: %v", m)
			}
		}
	}()
	t.Cleanup(func() {
		b.run(chromedp.Evaluate[chromedp.Void](fmt.Sprintf("console.log(%q)", last)))
		<-read
	})

	device := []chromedp.EmulateViewportOption{chromedp.EmulateScale(on.scale)}
	if b.touch {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.run(chromedp.EmulateViewport(on.width, on.height, device...), chromedp.Navigate(b.url+"#"+at))
	b.settle()
	// The page tells a double click by this clock, which moves only in [tab.wait].
	evaluate[any](b, "window.clock = performance.now(), performance.now = () => window.clock, 0")
	return b
}

// wait lets time pass between two presses.
func (b tab) wait(d time.Duration) {
	b.t.Helper()
	evaluate[any](b, fmt.Sprint("window.clock += ", d.Milliseconds()))
}

func (b tab) run(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	must(b.t, chromedp.Do(ctx, steps...))
}

// What the expressions in tests may use. They hold in the page, not in its modules.
const prelude = `const $ = s => document.querySelector(s), all = s => [...document.querySelectorAll(s)];
	const last = all('article').at(-1), focused = document.activeElement;
	const named = (s, text) => all(s).findLast(e => e.textContent.includes(text) && e.checkVisibility());
	const prod = all('article:not(.private):has(.controls)').at(-1);
	const startsInSight = e => { const top = e.getBoundingClientRect().top, frame = $('#scroller').getBoundingClientRect(); return top >= frame.top - 1 && top < frame.bottom - 60 };
	const inSight = e => { const r = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)) };`

func evaluate[T any](b tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T]("(() => {"+prelude+"return "+expression+"})()"))
	must(b.t, err)
	return value
}

// expect waits until an expression is true in the page.
func (b tab) expect(expression string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.PollFunction[bool]("() => {"+prelude+"try { return Boolean("+expression+") } catch { return false } }",
		chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(patience)))
	if err != nil {
		b.t.Fatalf("%s: %v. The page ends:\n%s", expression, err, evaluate[string](b, "$('main').innerText.slice(-1500)"))
	}
}

// settle waits until the page has no request in hand.
func (b tab) settle() {
	b.t.Helper()
	b.expect("$('main').ariaBusy === 'false' && $('#suggestions').ariaBusy !== 'true'")
}

// press takes its time, scrolls to the last element of a kind that has some
// text, and clicks or taps it. Nothing may cover it.
func (b tab) press(selector, text string) {
	b.t.Helper()
	at := b.find(fmt.Sprintf("named(%q, %q)", selector, text))
	b.wait(time.Second)
	b.pressAt(at)
}

type point struct{ X, Y float64 }

// find scrolls an element into sight, and returns its middle.
func (b tab) find(element string) point {
	b.t.Helper()
	b.expect(fmt.Sprintf("(e => (e.scrollIntoView({block: 'nearest'}), inSight(e)))(%s)", element))
	return evaluate[point](b, "(r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))("+element+".getBoundingClientRect())")
}

func (b tab) pressAt(at point) {
	b.t.Helper()
	x, y := at.X, at.Y
	if !b.touch {
		b.run(chromedp.MouseClickXY(x, y))
		b.settle()
		return
	}
	// A tap's click comes a moment after the touch.
	evaluate[any](b, "window.tapped = false, addEventListener('click', () => window.tapped = true, {once: true, capture: true}), 0")
	b.run(chromedp.TapXY(x, y))
	b.expect("window.tapped")
	b.settle()
}

func (b tab) keys(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.wait(time.Second)
		if key == kb.Enter {
			b.run(chromedp.Func(enter))
		} else {
			b.run(chromedp.KeyEvent(key))
		}
		b.settle()
	}
}

// enter presses Enter as a keyboard does. KeyEvent sends the character by
// itself, so it would be typed even when the page has used the key.
func enter(ctx context.Context, _ *chromedp.Target) error {
	_, err := chromedp.Call(ctx, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{
		Type: cdpinput.DispatchKeyEventTypeKeyDown, Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13,
	})
	return err
}

// tabTo presses Tab, or with ModifierShift goes back, until the focus is on some text.
func (b tab) tabTo(text string, options ...chromedp.KeyOption) {
	b.t.Helper()
	for range 100 {
		if evaluate[bool](b, fmt.Sprintf("focused.matches('button') && focused.textContent.includes(%q)", text)) {
			b.expectFocusShows()
			return
		}
		b.run(chromedp.KeyEvent(kb.Tab, options...))
	}
	b.t.Fatalf("Tab never reaches %q", text)
}

func (b tab) expectFocusShows() {
	b.t.Helper()
	b.expect("focused.matches('button:focus-visible') && getComputedStyle(focused).outlineStyle === 'solid' && inSight(focused)")
}

// expectMoves checks who chose each move so far at a table.
func (b tab) expectMoves(room string, want ...string) {
	b.t.Helper()
	if got := b.movers(room); !slices.Equal(got, want) {
		b.t.Fatalf("the moves were by %q, want %q. The page says: %s", got, want, evaluate[string](b, "$('#problem').textContent + last.innerText"))
	}
}
