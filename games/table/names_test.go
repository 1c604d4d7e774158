package table

import (
	"strings"
	"testing"

	"turnkeeper/games/text"
)

func TestLongNamesAreCutOnlyToFitAMessage(t *testing.T) {
	const user = "1323802873036800123"
	d := directory{{User: user, Name: strings.Repeat("*", 32)}}
	line := "<@" + user + "> moves.\n"
	if got, want := d.fillNames(line), strings.Repeat(`\*`, 32)+" moves.\n"; got != want {
		t.Errorf("one line is %q", got)
	}
	if got := d.fillNames(line, user); got != line {
		t.Errorf("with a ping it is %q", got)
	}
	full := strings.Repeat(line, maxText/len(line))
	if got := d.fillNames(full); text.Length(got) > text.Length(full) || !strings.HasPrefix(got, strings.Repeat(`\*`, 10)+"… moves.") {
		t.Errorf("a full message became %d long: %.40q", text.Length(got), got)
	}
}
