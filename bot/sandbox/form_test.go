package sandbox

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func aFormAtItsLimits(t *testing.T, browser context.Context) {
	b := openTab(t, browser, phone(), "ann/lounge")
	evaluate[any](b, `import('/page/form.js').then(({openForm}) => openForm({id: '1', title: '<i>' + 'W'.repeat(42), components: [
		{label: '<i>' + 'W'.repeat(42), description: '<i>' + ' word'.repeat(19), component: {style: 2, value: '\n<i>a\n'.repeat(600)}},
	]}, async () => 'It was <i>refused.')), 0`)
	b.expect("focused.matches('dialog textarea')")
	b.press("dialog button", "Submit")
	b.expect(`$('dialog .problem').textContent === 'It was <i>refused.' && !$('dialog i') && $('dialog textarea').value === '\n<i>a\n'.repeat(600)`)

	const aboveTheKeyboard = 400
	for _, height := range []int64{phone().height, aboveTheKeyboard} {
		b.run(chromedp.EmulateViewport(phone().width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.expect("all('dialog :is(h2, label, textarea, .problem, button)').every(inSight) && $('dialog').scrollWidth === $('dialog').clientWidth")
	}
	b.keys(kb.Escape)
	b.expect("!$('dialog')")
}
