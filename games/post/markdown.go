package post

import (
	"strings"

	"turnkeeper/games/text"
)

// A page is the text of a post that counts, without its markup.
type page struct {
	text string
	bold []stretch // in order

	// murky is where a spoiler, a strike or code was opened and never closed.
	// Discord shows the rest, which its author may have meant to hide.
	murky int

	starred bool // it has an asterisk without a partner, as in the correction "R2*"
}

func readMarkdown(typed string) page {
	shown, murky := dropHidden(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Fold(typed)))
	p := page{murky: murky}
	p.findBold([]byte(shown))
	return p
}

// dropHidden removes quotes, code, spoilers, struck-out text and escaped marks.
// It also returns where the first of those that is never closed begins.
func dropHidden(text string) (shown string, murky int) {
	var out strings.Builder
	out.Grow(len(text))
	lower := lowerASCII(text)
	murky = len(text)
	unclosed := map[string]bool{} // so that no failed search is made twice

	for at := 0; at < len(text); {
		rest := lower[at:]
		if at == 0 || text[at-1] == '\n' {
			if n := quoteLength(rest); n > 0 {
				at += n
				continue
			}
		}
		if len(rest) > 1 && rest[0] == '\\' && strings.IndexByte("\\*_~|`>#[", rest[1]) >= 0 {
			out.WriteByte('_') // a mark that parts words and does nothing else
			at += 2
			continue
		}
		apostrophe := alphanumericAt(text, at-1) && alphanumericAt(text, at+1) // as in I`ll
		if opener, closer := hider(rest); opener != "" && !unclosed[closer] && (opener != "`" || !apostrophe) {
			if n := strings.Index(rest[len(opener):], closer); n >= 0 {
				out.WriteByte(' ')
				at += len(opener) + n + len(closer)
				continue
			}
			unclosed[closer] = true
			murky = min(murky, out.Len())
		}
		out.WriteByte(text[at])
		at++
	}
	return out.String(), murky
}

// quoteLength returns how much is quoted of a text that starts a line. Discord
// wants a space after the >, but one who leaves it out is quoting too.
func quoteLength(text string) int {
	rest := strings.TrimLeft(text, " \t")
	switch {
	case strings.HasPrefix(rest, ">>>"):
		return len(text)
	case strings.HasPrefix(rest, "> "), strings.HasPrefix(rest, ">*"),
		strings.HasPrefix(rest, ">") && alphanumericAt(rest, 1):
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	}
	return 0
}

// hider returns the marks round text that never counts, if text starts with one.
func hider(text string) (opener, closer string) {
	switch text[0] {
	case '`', '|', '~':
		for _, mark := range []string{"```", "``", "`", "||", "~~"} {
			if strings.HasPrefix(text, mark) {
				return mark, mark
			}
		}
	case '[':
		for _, tag := range []string{"[quote]", "[quote=", "[spoiler]", "[spoiler=", "[code]", "[s]"} {
			if strings.HasPrefix(text, tag) {
				return tag, "[/" + tag[1:len(tag)-1] + "]"
			}
		}
	}
	return "", ""
}

// findBold notes what is bold. It overwrites the marks with zero bytes, which
// the tokenizer steps over, so "**A**mazing" stays one word.
func (p *page) findBold(text []byte) {
	lower := lowerASCII(string(text))
	open, stars := -1, 0
	for at := 0; at < len(text); at++ {
		rest := lower[at:]
		if at == 0 || lower[at-1] == '\n' {
			if line := heading(rest); line != "" && open < 0 {
				p.bold = append(p.bold, stretch{at, at + len(line)})
			}
		}
		var size int
		var opens, closes bool
		switch {
		case strings.HasPrefix(rest, "[b]"):
			size, opens = len("[b]"), true
		case strings.HasPrefix(rest, "[/b]"):
			size, closes = len("[/b]"), true
		case strings.HasPrefix(rest, "**"):
			// After a letter, stars more likely censor a word than open a span.
			size = len(rest) - len(strings.TrimLeft(rest, "*"))
			opens, closes = !alphanumericAt(lower, at-1), true
			stars += size
		case rest[0] == '*':
			stars++
		}
		if closes && open >= 0 {
			p.bold = append(p.bold, stretch{open, at})
			open = -1
			clear(text[at : at+size])
		} else if opens {
			open = at
			clear(text[at : at+size])
		}
		at += max(size-1, 0)
	}
	p.text, p.starred = string(text), stars%2 == 1
}

// heading returns the first line of text if it is a heading, unless part of it
// is bolder still.
func heading(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	marks, _, found := strings.Cut(strings.TrimLeft(line, " "), " ")
	if !found || marks != "#" && marks != "##" && marks != "###" ||
		strings.Contains(line, "**") || strings.Contains(line, "[b]") {
		return ""
	}
	return line
}

// lowerASCII leaves every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func alphanumericAt(text string, at int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	c := text[at]
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}
