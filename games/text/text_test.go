package text

import "testing"

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"Wren (she/her)": "Wren (she/her)",
		"Mary-Jo #1":     "Mary-Jo #1",
		"**bold**_x":     `\*\*bold\*\*\_x`,
		"@everyone":      "@\u200beveryone",
		"<@12>":          "\\<@\u200b12\\>",
		"[a](http://b)":  `\[a\](http\://b)`,
		"# big":          `\# big`,
		"-# small":       `\-# small`,
		"12. dozen":      `12\. dozen`,
		"a\n# b\u202e":   "a # b",
		"`||~~\\":        "\\`\\|\\|\\~\\~\\\\",
		" \u202e\t":      "<@7>",
	} {
		if got := Name("7", name); got != want {
			t.Errorf("Name(%q) = %q, want %q", name, got, want)
		}
	}
}
