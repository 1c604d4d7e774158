package sandbox

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func aPresetOnAPhone(t *testing.T, browser context.Context) {
	b := openTab(t, browser, phone(), "ann/lounge")
	b.press("#text", "")
	b.keys("/host preset name:Mug night game:rigged", kb.Enter)
	b.expect("$('dialog h2').textContent.includes('Mug night') && $('dialog textarea').value.includes('squares:')")
	b.expect("all('dialog button').every(inSight)")

	evaluate[any](b, "$('dialog textarea').select(), 0")
	b.keys(`title: "Mugs <b>"`, kb.Enter, "squares: 21")
	b.press("dialog button", "Submit")
	b.expect("!$('dialog') && last.matches('.private') && last.textContent.includes('line 2: squares')")

	b.press(".controls button", "Edit again")
	b.expect(`focused.value === 'title: "Mugs <b>"\nsquares: 21'`)
	b.run(chromedp.KeyEvent(kb.End, chromedp.KeyModifiers(kb.ModifierCtrl)))
	b.keys(kb.Backspace, "0")
	b.press("dialog button", "Submit")
	b.expect("!$('dialog') && last.textContent.includes('Saved')")

	b.press("#text", "")
	b.keys("/host open mug")
	b.press("[role=option]", "Mug night")
	b.keys("2 days", kb.Enter)
	b.expect("prod.textContent.includes('Mugs <b>') && prod.textContent.includes('48 hours')")
}

func aFormByKeyboard(t *testing.T, browser context.Context) {
	b := openTab(t, browser, desktop(), "ann/lounge")
	b.press("#text", "")
	const command = "/host preset name:Mugs game:spheres"
	b.keys(command, kb.Enter)
	b.expect("focused.matches('dialog textarea') && focused.labels[0].textContent.includes('Spheres')")
	b.tabTo("Cancel")
	b.keys(kb.Enter)
	b.expect("!$('dialog') && focused === $('#text') && !last")

	b.keys(command, kb.Enter)
	b.expect("focused.matches('dialog textarea')")
	b.run(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(kb.ModifierCtrl)))
	b.expect("!$('dialog') && focused === $('#text') && last.textContent.includes('Saved')")
}

func TestAFormIsSubmittedOnceAndByItsOwner(t *testing.T) {
	s := start(t)
	open := func() string {
		var out outcome
		body := s.fetch(http.MethodPost, "/api/send"+query("ann/lounge"), `{"text": "/host preset name:Mugs game:rigged"}`).body
		must(t, json.Unmarshal(body, &out))
		if out.Form == nil {
			t.Fatalf("no form opened: %s", body)
		}
		return out.Form.ID
	}
	older, newer := open(), open()
	for i, c := range []struct{ at, form, text, want string }{
		{"ann/lounge", older, "", "this form has closed"},
		{"bob/lounge", newer, "", "this form has closed"},
		{"ann/lounge", newer, strings.Repeat("a", 4001), "at most 4000 characters"},
		{"ann/lounge", newer, "squares: 20", ""},
		{"ann/lounge", newer, "squares: 20", "this form has closed"},
	} {
		got := s.try(c.at, "submit", input{Form: c.form, Fields: []string{c.text}})
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("submission %d: got %q, want %q", i, got, c.want)
		}
	}
}
