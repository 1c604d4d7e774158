package table

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

var (
	roller = Player{User: "10000000000000000011", Name: strings.Repeat("*", 32)}
	rival  = Player{User: "10000000000000000012", Name: "rival"}
)

// rollingRoom has a custom table in play, in a mode.
func rollingRoom(t *testing.T, mode string) *room {
	r := newRoom(t, customGame{Mode: mode})
	r.open()
	if !r.do(Join{By: roller}) || !r.do(Join{By: rival}) || !r.do(Start{By: roller, Host: true}) {
		t.Fatal("the table did not start")
	}
	return r
}

func TestRollsAndChaptersLeaveEveryWaitAlone(t *testing.T) {
	for _, mode := range []string{orderMode, togetherMode, silenceMode} {
		r := rollingRoom(t, mode)
		r.now = r.now.Add(day / 3)
		standing := func() []byte {
			table := r.table()
			var deadlines []any
			for _, w := range table.waits() {
				deadlines = append(deadlines, w.User, w.Decision, w.Prompt, w.Opened, w.deadline(r.env().Now))
			}
			return encoded(t, []any{deadlines, table.Due, table.People, table.Posted, table.Turns.Serial, table.Turns.Round})
		}
		before := standing()
		inputs := slices.Repeat([]Input{Roll{By: roller, Dice: "d20"}, Roll{By: rival, Dice: "4dF"}, CloseChapter{By: rival}}, maxPosted)
		for _, in := range inputs {
			if !r.do(in) || !bytes.Equal(standing(), before) {
				t.Fatalf("%s: after %+v the table is\n%s\nnot\n%s", mode, in, standing(), before)
			}
		}
	}
}

func TestACommandRollsOnlyOnce(t *testing.T) {
	r := rollingRoom(t, orderMode)
	table := r.table()
	for _, c := range []struct {
		why       string
		in        Input
		sent, now uint64
		taken     bool
	}{
		{"the first", Roll{By: roller, Dice: "d20"}, 100, 200, true},
		{"it comes again", Roll{By: roller, Dice: "d20"}, 100, 210, false},
		{"a second try, sent while the first was slow", Roll{By: roller, Dice: "1D20"}, 150, 220, false},
		{"someone else's, sent earlier", Roll{By: rival, Dice: "d20"}, 90, 230, true},
		{"for something else, sent meanwhile", Roll{By: roller, Dice: "d20", For: "luck"}, 160, 240, true},
		{"a chapter", CloseChapter{By: rival}, 250, 260, true},
		{"the chapter's second try", CloseChapter{By: rival}, 255, 270, false},
		{"the first comes yet again", Roll{By: roller, Dice: "d20"}, 100, 280, false},
		{"the same again, once its result was seen", Roll{By: roller, Dice: "d20", For: "luck"}, 290, 300, true},
	} {
		env := r.env()
		env.Now.NextID = c.now
		if _, err := table.Step(env, Sent{ID: c.sent, Input: c.in}); (err == nil) != c.taken {
			t.Errorf("%s: got %v", c.why, err)
		}
	}
}

func TestTheLongestRollIsOneMessage(t *testing.T) {
	r := rollingRoom(t, orderMode)
	r.said = nil
	r.do(Roll{By: roller, Dice: "100d1000kl1" + strings.Repeat("-1000000", 9), For: strings.Repeat("@", maxRollWords)})
	if len(r.said) != 1 || text.Length(r.said[0].Text) > maxText || strings.Count(r.said[0].Text, "~~") != 2*99 {
		t.Errorf("it said %+v", r.said)
	}
}

func TestVerifyRefusesAChangedRoll(t *testing.T) {
	r := rollingRoom(t, orderMode)
	r.do(Roll{By: roller, Dice: "4d6kh3+2", For: "Strength"})
	r.do(Roll{By: Player{User: "1"}, Host: true, Dice: "d%"})
	r.do(Roll{By: rival, Dice: "dP"})
	r.do(CloseChapter{By: rival})
	file := r.record(1).JSON
	if verdict, err := Verify(file, nil); err != nil || verdict.Moves != 3 || !verdict.Chapter {
		t.Fatalf("%+v, %v", verdict, err)
	}
	for _, c := range []struct {
		want   string
		change func(moves []record.Move)
	}{
		{"the seed rolls", func(m []record.Move) { m[0].Rolls[3].Value = (m[0].Rolls[3].Value + 1) % 6 }},
		{"the seed rolls", func(m []record.Move) { m[2].Rolls = nil }},
		{"the seed rolls", func(m []record.Move) { m[0], m[1] = m[1], m[0] }},
		{"the outcome is", func(m []record.Move) { m[0].Outcome[0] += "0" }},
		{"the outcome is", func(m []record.Move) { m[0].Move = "roll 4d6kh3+3" }},
		{"not dice as a table writes them", func(m []record.Move) { m[0].Move = "roll 4D6kh3+2" }},
		{"not dice as a table writes them", func(m []record.Move) { m[0].Move = "roll 999999999d6\x1b[2J" }},
		{"cannot have been made by", func(m []record.Move) { m[0].By = record.ByDice }},
		{"not at the table", func(m []record.Move) { m[0].User = "7" }},
	} {
		changed := decoded[record.Record](t, file)
		c.change(changed.Moves)
		if _, err := Verify(encoded(t, changed), nil); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("got %q, want %q", err, c.want)
		}
	}
}

func TestAFullChapterClosesWhileItsRecordStillFits(t *testing.T) {
	for _, in := range []Roll{
		{By: rival, Dice: "2d6+3"},
		{By: rival, Dice: "100d1000"},
		{By: roller, Dice: "d2", For: strings.Repeat("<", maxRollWords)},
	} {
		r := rollingRoom(t, orderMode)
		table, log := r.table(), r.logs[1]
		var closed []*Match
		for len(closed) == 0 {
			if len(log) > 50_000 {
				t.Fatal("the chapter does not close")
			}
			out, err := table.Step(r.env(), in)
			must(t, err)
			log, closed = append(log, slices.DeleteFunc(out.Log, func(e Entry) bool { return e.Game != 1 })...), out.Stowed
		}
		files, err := table.Record(r.game, closed[0], log, r.env().Now)
		must(t, err)
		verdict, err := Verify(files.JSON, nil)
		must(t, err)
		t.Logf("%d rolls of %s, in %d bytes", verdict.Moves, in.Dice, len(files.JSON))
		if len(files.JSON) > maxChapterSize || len(files.Transcript) > maxChapterSize || table.Match.Number != 2 || table.Match.Size > 2000 {
			t.Errorf("the files have %d and %d bytes, and the table has %+v", len(files.JSON), len(files.Transcript), table.Match)
		}
	}
}
