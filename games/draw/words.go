package draw

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxName is Discord's own limit on a name.
const maxName = 32

// Name returns what can be drawn of a person's name. Fancy letters become
// plain ones, and a letter loses an accent that the font lacks. If that leaves
// nothing to know them by, Name returns the fallback.
func Name(name, fallback string) string {
	dropped := false
	kept := strings.Map(func(char rune) rune {
		if unicode.IsSpace(char) {
			return ' '
		}
		if drawable(char) {
			return char
		}
		if base := []rune(norm.NFD.String(string(char)))[0]; drawable(base) {
			return base
		}
		dropped = true
		return -1
	}, norm.NFKC.String(name))
	kept = strings.Join(strings.Fields(kept), " ")

	telling := func(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }
	if kept == "" || dropped && !strings.ContainsFunc(kept, telling) {
		return fallback
	}
	return shorten(kept, maxName)
}

func drawable(char rune) bool {
	return unicode.IsGraphic(char) && !unicode.IsMark(char) && char != unicode.ReplacementChar && glyphIndex(char) != 0
}

// Number writes n with commas if that takes at most room characters, and
// otherwise rounds it towards zero to what fits, as in 1.25M.
func Number(n, room int) string {
	digits, negative := strings.CutPrefix(strconv.Itoa(n), "-")
	sign := ""
	if negative {
		sign = "−"
	}
	groups := (len(digits) - 1) / 3
	lead := len(digits) - 3*groups
	if groups == 0 || len(digits)+groups <= room {
		text := digits[:lead]
		for at := lead; at < len(digits); at += 3 {
			text += "," + digits[at:at+3]
		}
		return sign + text
	}
	unit := [...]string{"K", "M", "B", "T", "Qa", "Qi"}[groups-1]
	decimals := min(max(room-lead-len(".")-len(unit), 0), 3)
	fraction := strings.TrimSuffix(strings.TrimRight("."+digits[lead:lead+decimals], "0"), ".")
	return sign + digits[:lead] + fraction + unit
}
