package text

import (
	"testing"
	"time"
)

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

func TestWording(t *testing.T) {
	noon := time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)
	name := func(string) string { return "Bartholomew" }
	for _, c := range [][2]string{
		{Title(""), ""},
		{Title("élan"), "Élan"},
		{Count(1, "game") + ", " + Count(0, "game"), "1 game, 0 games"},
		{List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{MentionAll([]string{"1", "2", "3"}, 1), "<@1> and 2 more"},
		{Paragraphs("a", "", "b"), "a\n\nb"},
		{FillNames("<@1> <@2>", 100, name, []string{"2"}), "Bartholomew <@2>"},
		{FillNames("<@1> <@2>", 10, name, nil), "Bar… Bar…"},
		{Plain("**<@1>** and <@2> in "+Channel("3")+` \* `+When(noon), map[string]string{"1": "Ann"}), "Ann and user 2 in channel 3 * 2027-01-01 12:00"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestLinesWithin(t *testing.T) {
	for most, want := range map[int]int{1: 1, 4: 1, 5: 2, 7: 2, 8: 3} {
		if got := LinesWithin([]string{"ab", "🎲", "cd"}, most); got != want {
			t.Errorf("%d lines fit %d, want %d", got, most, want)
		}
	}
}
