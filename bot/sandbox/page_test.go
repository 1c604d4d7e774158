package sandbox

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPage(t *testing.T) {
	browser := startChromium(t)
	for name, test := range map[string]func(*testing.T, context.Context){
		"every way to move": everyWayToMove,
		"keyboard alone":    keyboardAlone,
		"on a phone":        onAPhone,
		"markdown":          markdown,
		"a sealed round":    aSealedRound,

		"a form at its limits": aFormAtItsLimits,
		"a form by keyboard":   aFormByKeyboard,
		"a preset on a phone":  aPresetOnAPhone,

		"room for the game":         roomForTheGame,
		"a prod starts in sight":    aProdStartsInSight,
		"answers start in sight":    answersStartInSight,
		"the reader's place stays":  theReadersPlaceStays,
		"a double click":            aDoubleClick,
		"a double Enter":            aDoubleEnter,
		"a press while one is sent": aPressWhileOneIsSent,
		"news under the pointer":    newsUnderThePointer,
		"quick play":                quickPlay,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

func everyWayToMove(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "")
	b.expect("location.hash === '#ann/spheres' && last.querySelector('.picture img').naturalWidth > 0")

	b.press("#text", "")
	b.keys("I never trusted red, but **R1**", kb.Enter)
	b.expect("last.matches('.for-me') && last.textContent.includes('Taking that as pick R1 in 5 minutes')")
	b.expect("$('#turn').textContent === 'Your turn, Ann · pencilled move plays in 5 minutes'")
	b.press("button", "Play it now")
	b.expect("last.querySelector('.pinged').textContent === 'pinged Bob' && !last.matches('.for-me')")
	b.expect("named('#people button', 'Bob').querySelector('.badge')")
	b.press("#turn button", "Play as Bob")
	b.expect("last.matches('.for-me') && !named('#people button', 'Bob').querySelector('.badge')")
	b.press(".controls button", "Open C")
	b.expect("$('#turn').textContent === 'Your turn, Bob · pencilled move plays in 5 minutes'")
	b.press(".controls button", "C then A")
	b.expectMoves("spheres", "player", "player")

	b.press("#turn button", "Play as Ann")
	b.press(".controls button", "G1")
	b.expect("named('article:last-child time', 'in 24 hours')")
	b.press("#clock button", "+1 h")
	b.expect("named('article:last-child time', 'in 23 hours')")
	b.press("#clock button", "to the next deadline")
	b.expectMoves("spheres", "player", "player", "player", "dice")

	b.press("#slash", "")
	b.press("[role=option]", "/game move")
	b.keys("u3")
	b.press("[role=option]", "U3")
	b.press("#send", "")
	b.expectMoves("spheres", "player", "player", "player", "dice", "player", "house")

	b.press("#text", "")
	b.keys("/game log", kb.Enter)
	b.expect("last.querySelector('a[download=\"game.json\"]') && last.textContent.includes('Only you can see this')")
	b.press("button", "Dismiss message")
	b.expect("!$('a[download]')")

	// These rules are too long for a message, so they come in two.
	b.press("#rooms button", "doomsday")
	b.press("#try button", "/game rules")
	b.press("#send", "")
	b.expect("last.textContent.includes('At this table') && all('article').at(-2).querySelector('.content li')")
	b.expect("all('article').at(-2).querySelector('.cause').textContent === 'Ann used /game rules'")

	// A DM's link leads to the table here, and not to Discord.
	b.press("#people button", "Bob")
	b.press("#rooms button", dmKey)
	b.expect("$('#log a[href=\"#bob/spheres\"]') && !$('a[href^=http]')")
}

func aSealedRound(t *testing.T, browser context.Context) {
	b := openTab(t, browser, phone(), "ann/custom")
	b.expect("$('#turn').textContent === 'Waiting on you and Bob · first deadline in 24 hours'")
	b.press("#text", "")
	b.keys("/game submit It was **Cleo**, @everyone")
	b.press("#send", "")
	b.press("#turn button", "Play as Bob")
	b.expect("$('#turn').textContent.startsWith('Your turn, Bob · deadline') && !/It was|crumbs/.test($('#log').textContent)")

	b.press(".controls button", "Done")
	b.expect("/It was [*]{2}Cleo[*]{2}.*crumbs/s.test(named('article', 'Round 1, revealed').textContent)")
	b.expect("!named('article', 'Round 1, revealed').querySelector('.pinged')")
	b.expect("$('#turn').textContent.startsWith('Waiting on Ann, you and Cleo') && prod.textContent.includes('Round 2')")
}

func keyboardAlone(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "ann/lounge")
	back := chromedp.KeyModifiers(chromedp.ModifierShift)
	b.tabTo("spheres")
	b.keys(kb.Enter)
	b.expect("focused.ariaCurrent === 'page'")
	b.tabTo("R1")
	b.keys(kb.Enter)
	b.expect("focused.textContent === 'Play as Bob'")
	b.keys(kb.Enter)
	b.expectFocusShows()

	// Arrows look through a menu without choosing, and news does not shut it.
	b.send("bob/spheres", "/game plan")
	b.expect("last.querySelector('.opener')")
	b.tabTo("Plan for your next turn")
	b.keys(kb.ArrowDown, kb.ArrowDown)
	b.send("cleo/spheres", "Good luck!")
	b.expect("last.textContent.includes('Good luck!') && focused.matches('[role=menuitem]:nth-child(2)')")
	b.expectMoves("spheres", "player")
	b.keys(kb.Enter)
	b.expectMoves("spheres", "player", "plan")
	b.expectFocusShows()
	b.keys(kb.Enter)

	b.tabTo("Skip to the message box", back)
	b.keys(kb.Enter, "/GAME mov", kb.Tab, "g1", kb.ArrowDown)
	b.expect("$('#' + focused.getAttribute('aria-activedescendant')).textContent.includes('G1')")
	b.keys(kb.Enter, kb.Enter)
	b.expectTurn("spheres", "Cleo")

	b.keys("/dance", kb.Enter)
	b.expect("$('#problem').textContent.includes('no command /dance') && focused.value === '/dance'")
	b.keys(strings.Repeat(kb.Backspace, len("/dance"))+"hello @cl", kb.Tab, kb.Enter, kb.ArrowUp, "!", kb.Enter)
	b.expect("last.querySelector('.content').textContent === 'hello @Cleo! (edited)' && last.querySelector('.mention')")

	b.tabTo("Reply", back)
	b.keys(kb.Enter, "and again", kb.Enter)
	b.expect("last.querySelector('.cause').textContent.includes('hello @Cleo!')")
	b.tabTo("+24 h", back)
	b.keys(kb.Enter)
	b.expectMoves("spheres", "player", "plan", "player", "dice")
	b.expect("focused.textContent === '+24 h'")
}

func onAPhone(t *testing.T, browser context.Context) {
	b := openTab(t, browser, smallPhone(), "ann/lounge")
	fits := fmt.Sprintf("innerWidth === %d && all('html, body, main, #scroller, .content').every(e => e.scrollWidth <= e.clientWidth)", smallPhone().width)
	long := strings.Repeat("W", 300)
	b.send("bob/lounge", long+" `"+long+"` ```"+long+"```")
	b.expect("last.textContent.includes('WWW') && " + fits)

	for _, room := range []string{"doomsday", "rigged", "spheres"} {
		b.press("#open-rooms", "")
		b.press("#rooms button", room)
		b.expect("startsInSight(prod) && inSight($('#send')) && " + fits)
	}
	b.press(".controls button", "U1")
	b.expectMoves("spheres", "player", "house")

	b.press("#slash", "")
	b.press("[role=option]", "/game move")
	b.expect(fits)
	b.press("[role=option]", "R1")
	b.press("#send", "")
	b.press("#turn button", "Play as Bob")
	b.expect("location.hash === '#bob/spheres' && " + fits)
}

func markdown(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "ann/lounge")
	cases := [][2]string{
		{`<img src=x onerror=alert(1)><script>alert(1)</script> &amp;`, `&lt;img src=x onerror=alert(1)&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp;amp;`},
		{`[a](javascript:alert(1)) **<b>**`, `[a](javascript:alert(1)) <strong>&lt;b&gt;</strong>`},
		{`**a** *b* _c_ __d__ ~~e~~ ***f***`, `<strong>a</strong> <em>b</em> <em>c</em> <u>d</u> <s>e</s> <em><strong>f</strong></em>`},
		{`**a *b* c** snake_case_name 2 * 3 * 4 **open`, `<strong>a <em>b</em> c</strong> snake_case_name 2 * 3 * 4 **open`},
		{`\*\*a\*\* \<@1> C:\dir`, `**a** &lt;@1&gt; C:\dir`},
		{"`**a**` ``b`c`` ```go\n<d>\n```", "<code>**a**</code> <code>b`c</code> <pre><code>&lt;d&gt;</code></pre>"},
		{"# a\n## b\n-# c\nd # e", "<h3>a</h3><h4>b</h4><small>c</small>d # e"},
		{"> a\n> **b**\nc\n>>> d\ne", "<blockquote>a\n<strong>b</strong>\n</blockquote>c\n<blockquote>d\ne</blockquote>"},
		{"- a\n  1. b\n- c", "<ul><li>a<ol><li>b</li></ol></li><li>c</li></ul>"},
		{"||a||", "<button><span>a</span></button>"},
		{"[a](https://a.invalid/) https://b.invalid/x_y_z.", "<a>a</a> <a>https://b.invalid/x_y_z</a>."},
		{"@bob @crew #rigged <@1>", "<span>@Bob</span> <span>@Crew</span> <a>#rigged</a> <span>@unknown</span>"},
		{"<t:1798797600:R> <t:99999999999999999>", "<time>2 hours ago</time> &lt;t:99999999999999999&gt;"},
	}
	for _, c := range cases {
		b.send("bob/lounge", c[0])
	}
	b.expect(fmt.Sprint("all('article').length === ", len(cases)))
	for i, got := range evaluate[[]string](b, `all('.content').map(e => e.innerHTML.replace(/<(\w+) [^>]*>/g, '<$1>'))`) {
		if got != cases[i][1] {
			t.Errorf("%q is shown as\n%s\nwant\n%s", cases[i][0], got, cases[i][1])
		}
	}
	b.press(".spoiler", "")
	b.expect("named('.revealed', 'a')")
}
