package draw

import (
	"bytes"
	"math"
	"strings"
	"testing"
)

func TestTextStaysInItsBox(t *testing.T) {
	for _, text := range []string{"jÅg", strings.Repeat("W", 200), strings.Repeat("i ", 90), "$100,000"} {
		for _, align := range []Align{Left, Centre, Right} {
			for _, width := range []int{12, 60, 300} {
				box, used := Box(100, 50, width, 24), 0
				got := inked(painted(t, func(c *Canvas) { used = c.Text(box, text, 30, align, White) }))
				if !got.In(box) || width > 12 && (got.Empty() || used > width) {
					t.Errorf("%.10q, aligned %d in %v, covers %v and used %d", text, align, box, got, used)
				}
			}
		}
	}
}

func TestWideTextShrinksBeforeItIsCut(t *testing.T) {
	write := func(text string, size, width int) []byte {
		return painted(t, func(c *Canvas) { c.Text(Box(0, 0, width, 50), text, size, Left, White) }).Pix
	}
	if !bytes.Equal(write("Bartholomew", 32, measure("Bartholomew", 26)), write("Bartholomew", 26, Width)) {
		t.Error("a text that nearly fits was not shrunk whole")
	}
	if !bytes.Equal(write("Bartholomew", 32, measure("Barth…", 24)), write("Barth…", 24, Width)) {
		t.Error("a long text does not end in an ellipsis")
	}
	if !bytes.Equal(write("a🎉山b", 32, Width), write("ab", 32, Width)) {
		t.Error("a character that the font lacks left a mark")
	}
}

func TestZeroHasNoSlash(t *testing.T) {
	if name, _ := typeface().GlyphName(nil, plainZero); name != "zero.empty" {
		t.Errorf("glyph %d is now %q", plainZero, name)
	}
}

func TestName(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":                       "Ann",
		"Zoë Жук Σοφία":             "Zoë Жук Σοφία",
		"Zoe\u0308":                 "Zoë",
		"Nguyễn":                    "Nguyen",
		"𝓐𝓷𝓷 Ｂ":                     "Ann B",
		"🎉 Ann 👩\u200d🚀 Lee 🎉":      "Ann Lee",
		"B\u0336\u0321\u0353ob":     "Bob",
		"\u202eAnn\u2066\u00ad\x00": "Ann",
		" Ann\r\n\tLee ":            "Ann Lee",
		"Ann\xff\uf800":             "Ann",
		"^_^":                       "^_^",
		"山田_太郎":                     "Red",
		"محمد":                      "Red",
		"\u3164\u2800\u200b":        "Red",
		"":                          "Red",
		strings.Repeat("x", 99):     strings.Repeat("x", 31) + "…",
	} {
		if got := Name(name, "Red"); got != want {
			t.Errorf("Name(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNumber(t *testing.T) {
	for _, test := range []struct {
		n, room int
		want    string
	}{
		{0, 1, "0"},
		{999, 2, "999"},
		{7500, 5, "7,500"},
		{7500, 4, "7.5K"},
		{7500, 3, "7K"},
		{-100_000, 7, "−100,000"},
		{1_000_000, 7, "1M"},
		{999_999_999, 7, "999.99M"},
		{10_050_000, 9, "10.05M"},
		{math.MaxInt32, 9, "2.147B"},
	} {
		if got := Number(test.n, test.room); got != test.want {
			t.Errorf("Number(%d, %d) = %q, want %q", test.n, test.room, got, test.want)
		}
	}
}
