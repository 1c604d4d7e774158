package sandbox

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// shortPhone is too short for any prod.
func shortPhone() screen { return screen{390, 480, 1} }

func roomForTheGame(t *testing.T, browser context.Context) {
	b := openTab(t, browser, phone(), "ann/spheres")
	above := evaluate[float64](b, "$('#scroller').getBoundingClientRect().top")
	below := evaluate[float64](b, "innerHeight - $('#scroller').getBoundingClientRect().bottom")
	t.Logf("%.0f pixels above the messages, and %.0f below", above, below)
	if above > 40 || below > 80 {
		t.Error("that leaves too little for the game")
	}

	const uncovered = `all('main *, body > *').filter(e => e.checkVisibility() && !e.closest('#scroller') && !e.contains($('#scroller'))).every(e => {
		const r = e.getBoundingClientRect(), frame = $('#scroller').getBoundingClientRect();
		return r.height <= 1 || r.bottom <= frame.top + 1 || r.top >= frame.bottom - 1 })`
	b.press(".controls button", "U1")
	b.expect(uncovered)
	b.press("#open-tips", "")
	b.expect("all('#now, #clock button, #try p, #people button, #open-rooms').every(inSight) && " + uncovered)
	b.press("#clock button", "+1 h")
	b.expect("$('#now').textContent.includes('1:00')")
	b.press("#open-tips", "")
	b.expect("!$('#clock').checkVisibility()")
}

func aProdStartsInSight(t *testing.T, browser context.Context) {
	b := openTab(t, browser, shortPhone(), "ann/spheres")
	b.expect("prod.offsetHeight > $('#scroller').clientHeight && startsInSight(prod)")
	b.press(".controls button", "U1")
	b.expect("startsInSight(prod)")
	b.press("#text", "")
	b.keys("/game move R1", kb.Enter)
	b.expect("startsInSight(prod)")
	b.press("#turn button", "Play as Bob")
	b.expect("startsInSight(prod)")

	// Chat leaves the question where it is, and someone else's move brings the next.
	b.send("cleo/spheres", "Good luck!")
	b.expect("last.textContent.includes('Good luck!') && startsInSight(prod)")
	b.press("#people button", "Cleo")
	b.send("bob/spheres", "/game move open A B")
	b.expect("$('#turn').textContent.includes('Ann') && startsInSight(prod)")
	for !evaluate[bool](b, "$('#down').hidden") {
		b.press("#down", "More")
	}
	b.expect("inSight(named('.controls button', ''))")
}

func answersStartInSight(t *testing.T, browser context.Context) {
	s := doomsdayMove().reach(t)
	b := s.openTab(browser, shortPhone(), s.awaited("doomsday"))
	b.press("#text", "")
	b.keys("/game rules", kb.Enter)
	b.expect("startsInSight(all('.private').find(e => e.textContent.includes('used /game rules')))")

	b.press(".controls button", "Show my")
	b.expect("last.matches('.private:has(.controls)') && startsInSight(last)")
	// The next step of the turn takes this answer's place, above a new prod.
	b.press(".private .opener", "")
	b.press(".private [role=menuitem]:first-child", "")
	b.expect("last === prod && startsInSight(named('.private:has(.controls)', ''))")
}

func theReadersPlaceStays(t *testing.T, browser context.Context) {
	b := openTab(t, browser, phone(), "cleo/spheres")
	b.send("dev/spheres", "Mark"+strings.Repeat("\nand more", 80))
	b.expect("last.textContent.includes('Mark')")
	b.send("ann/spheres", "/game move U1")
	b.expect("last === prod")
	evaluate[any](b, "$('#scroller').scrollTop = 1e6, named('article', 'Mark').scrollIntoView(), $('#scroller').scrollTop += 100")
	const place = "Math.round(named('article', 'Mark').getBoundingClientRect().top)"
	was := evaluate[int](b, place)

	b.send("ann/spheres", "/game move R1")
	b.expect("$('#turn').textContent.includes('Bob')")
	if got := evaluate[int](b, place); got != was {
		t.Fatalf("a new prod moved the message being read from %d to %d", was, got)
	}
	b.press("#down", "New")
	b.expect("startsInSight(prod)")

	// It stays when a message above it goes, too.
	b.send("dev/spheres", "Going"+strings.Repeat("\nsoon", 5))
	going := b.last("dev/spheres").ID
	b.send("dev/spheres", "Mark"+strings.Repeat("\nagain", 80))
	b.expect("last.textContent.includes('again')")
	was = evaluate[int](b, "last.scrollIntoView(), "+place)
	b.do("dev/spheres", "remove", input{Message: going})
	b.expect(fmt.Sprintf("!named('article', 'Going') && %s === %d", place, was))
}
