package preset

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/internal/yamlconf"
)

var (
	codeMarks = regexp.MustCompile("(?s)^`+(?:(?i:ya?ml)\\s)?(.*?)`+$")
	curly     = regexp.MustCompile(`(?m)([:,\[{] *)(?:[“„«][^“”„«»\n]*[”“»]|‘[^‘\n]*?’)( *(?:[,\]}]|$| \w+:))`)
	anyKey    = regexp.MustCompile(`(?:^|[\s,;{])([\pL\pN_+−-]+) ?:`)
	wordsLine = regexp.MustCompile(`(?im)^((?:` + titleKey + `|` + welcomeKey + `) ?: +)([^"'|>\s].*?) *$`)
)

// Tidy makes YAML of what a phone and a slash command do to it: code marks, curly
// quotes, no space after a colon, and no line breaks. A title or a welcome on a
// line of its own is taken whole, though it has a colon or a #.
func Tidy(game games.Game, typed string) string {
	typed = strings.NewReplacer("\r\n", "\n", "\u00a0", " ").Replace(typed)
	typed = codeMarks.ReplaceAllString(strings.TrimSpace(typed), "$1")
	typed = spaceKeys(game, straighten(strings.TrimSpace(typed)))
	if strings.HasPrefix(typed, "{") {
		return typed
	}
	return wordsLine.ReplaceAllStringFunc(typed, func(line string) string {
		parts := wordsLine.FindStringSubmatch(line)
		return parts[1] + strconv.Quote(parts[2])
	})
}

// straighten changes the curly quotes round a whole value to those that YAML knows.
func straighten(typed string) string {
	depth := depths(typed)
	for _, match := range slices.Backward(curly.FindAllStringSubmatchIndex(typed, -1)) {
		if start, end := match[3], match[4]; depth[start] != quoted {
			value := []rune(typed[start:end])
			typed = typed[:start] + strconv.Quote(string(value[1:len(value)-1])) + typed[end:]
		}
	}
	return typed
}

// spaceKeys puts a space after each key's colon and, if all was typed on one line,
// gives each key outside brackets a line of its own.
func spaceKeys(game games.Game, typed string) string {
	known, options, depth := keys(game), yamlconf.OptionsOf(game), depths(typed)
	oneLine := !strings.Contains(typed, "\n")
	var out, section string
	done := 0
	for _, match := range anyKey.FindAllStringSubmatchIndex(typed, -1) {
		start, end := match[2], match[1]
		name := strings.ReplaceAll(strings.ToLower(typed[start:match[3]]), "-", "_")
		before := out + typed[done:start]
		trimmed := strings.TrimRight(before, " ")
		switch {
		case depth[start] == quoted:
			continue
		case trimmed == "" || strings.HasSuffix(trimmed, "\n"):
			section = name
		case depth[start] > 0 && strings.ContainsAny(trimmed[len(trimmed)-1:], "{,"):
		case depth[start] > 0 || !oneLine:
			continue
		case slices.Contains(known, name):
			before, section = strings.TrimRight(before, " ,;")+"\n", name
		case bytes.HasPrefix(options[section], []byte("{")) && !strings.HasSuffix(strings.TrimRight(before, " ,;"), "}"):
			before = strings.TrimRight(before, " ,;") + "\n  "
		case section != titleKey && section != welcomeKey: // a misspelt key, which Read can then name
			before, section = strings.TrimRight(before, " ,;")+"\n", name
		default:
			continue
		}
		out, done = before+typed[start:end], end
		if end < len(typed) && typed[end] != ' ' && typed[end] != '\n' {
			out += " "
		}
	}
	return out + typed[done:]
}

const quoted = -1

var quotedValue = regexp.MustCompile(`[:,\[{] *("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)

// depths tells for each byte how many brackets it is inside, or that it is quoted.
func depths(typed string) []int {
	depth := make([]int, len(typed))
	for _, match := range quotedValue.FindAllStringSubmatchIndex(typed, -1) {
		for i := match[2]; i < match[3]; i++ {
			depth[i] = quoted
		}
	}
	open := 0
	for i := range depth {
		if depth[i] == quoted {
			continue
		}
		switch typed[i] {
		case '{', '[':
			open++
		case '}', ']':
			open = max(open-1, 0)
		}
		depth[i] = open
	}
	return depth
}
