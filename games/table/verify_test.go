package table

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
)

// finished plays a game out between two people and the dice, and returns its record.
func finished(tb testing.TB, game games.Game) []byte {
	r := newRoom(tb, game)
	r.open()
	r.do(Join{By: Player{User: "2", Name: "Ann"}})
	r.do(Join{By: Player{User: "3", Name: "Bob"}, Seat: map[bool]string{true: contenderRole}[game.Info().Show]})
	r.do(Start{Host: true})
	r.do(Skip{})
	r.do(Back{By: Player{User: "3", Name: "Bob"}})
	for i := 0; r.move(i); i++ {
	}
	return r.record(1).JSON
}

func TestVerifyRefusesAnyAlteration(t *testing.T) {
	rolled := func(r *record.Record) *record.Move {
		return &r.Moves[slices.IndexFunc(r.Moves, func(m record.Move) bool { return len(m.Rolls) > 0 && len(m.Outcome) > 0 })]
	}
	alterations := map[string]struct {
		alter func(*record.Record)
		want  string
	}{
		"a roll":          {func(r *record.Record) { rolled(r).Rolls[0].Value++ }, "the seed rolls"},
		"a missing roll":  {func(r *record.Record) { rolled(r).Rolls = nil }, "the seed rolls"},
		"the set-up":      {func(r *record.Record) { r.Setup.Rolls = append(r.Setup.Rolls, games.Roll{Sides: 2}) }, "the set-up"},
		"an outcome":      {func(r *record.Record) { rolled(r).Outcome[0] += "0" }, "the outcome is"},
		"the winnings":    {func(r *record.Record) { r.Result.Winnings++ }, "the result is not"},
		"the winners":     {func(r *record.Record) { r.Result.Winners = append(r.Result.Winners, "me") }, "the result is not"},
		"no result":       {func(r *record.Record) { r.Result = nil }, "the result is not"},
		"an illegal move": {func(r *record.Record) { r.Moves[0].Move, r.Moves[0].By = "win", record.ByPlayer }, "it is illegal"},
		"the seat":        {func(r *record.Record) { r.Moves[0].Seat = "other" }, "it was the turn of"},
		"the mover":       {func(r *record.Record) { r.Moves[0].By = record.ByForce }, "cannot have been made"},
		"a move too many": {func(r *record.Record) { r.Moves = append(r.Moves, r.Moves[0]) }, "already over"},
		"a move too few":  {func(r *record.Record) { r.Moves = r.Moves[:len(r.Moves)-1] }, "the status is"},
		"the seed":        {func(r *record.Record) { r.Seed[0]++ }, "not the one that was committed to"},
		"no seed":         {func(r *record.Record) { r.Seed = nil }, "no seed"},
		"the status":      {func(r *record.Record) { r.Status = record.Running }, "once it is over"},
		"the seats":       {func(r *record.Record) { r.Seats = r.Seats[:1] }, "too few seats"},
		"the options":     {func(r *record.Record) { r.Options = []byte(`{"cheat": true}`) }, "options are not valid"},
		"a newer format":  {func(r *record.Record) { r.Format++ }, "newer release"},
		"newer rules":     {func(r *record.Record) { r.RulesVersion++ }, "version 2 of the rules"},
	}
	for _, game := range allGames() {
		data := finished(t, game)
		if verdict, err := Verify(data, allGames()); err != nil || !verdict.Finished {
			t.Fatalf("%s: %+v, %v", game.Info().Name, verdict, err)
		}
		for name, c := range alterations {
			r := decoded[record.Record](t, data)
			c.alter(r)
			if _, err := Verify(encoded(t, r), allGames()); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s with %s altered: got %v, want %q", game.Info().Name, name, err, c.want)
			}
		}
	}
}

func TestVerifyRefusesAMoveThatTheDiceDidNotChoose(t *testing.T) {
	r := decoded[record.Record](t, finished(t, games.Find(allGames(), "rigged")))
	r.Moves[0].Move = "switch"
	if _, err := Verify(encoded(t, r), allGames()); err == nil || !strings.Contains(err.Error(), `the dice choose "spin"`) {
		t.Errorf("got %v", err)
	}
}

func TestDigestIsTheFilesHashWhateverItsSpacing(t *testing.T) {
	data := finished(t, allGames()[0])
	want := fmt.Sprintf("%x", sha256.Sum256(data))
	for _, variant := range [][]byte{data, bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")), encoded(t, decoded[record.Record](t, data))} {
		if verdict, err := Verify(variant, allGames()); err != nil || verdict.Digest != want {
			t.Errorf("got %+v, %v; want the digest %s", verdict, err, want)
		}
	}
	renamed := bytes.Replace(data, []byte("Ann"), []byte("Eve"), 1)
	if verdict, _ := Verify(renamed, allGames()); verdict.Digest == want {
		t.Error("the digest does not cover who played")
	}
}

// FuzzVerify checks that no file makes Verify panic, and that whatever it
// accepts stays accepted when written out again.
func FuzzVerify(f *testing.F) {
	for _, game := range allGames() {
		f.Add(encoded(f, decoded[record.Record](f, finished(f, game))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Verify(data, allGames()); err == nil {
			_, err = Verify(encoded(t, decoded[record.Record](t, data)), allGames())
			must(t, err)
		}
	})
}

func TestVerifyNamesTheLimitThatARecordPasses(t *testing.T) {
	data := finished(t, games.Find(allGames(), "rigged"))
	with := func(extra string) []byte { return append([]byte(`{"extra": `+extra+`,`), data[1:]...) }
	nested := func(depth int) []byte { return with(strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1)) }
	options := func(text string) []byte {
		r := decoded[record.Record](t, data)
		r.Options = []byte(text)
		return encoded(t, r)
	}
	for want, file := range map[string][]byte{
		"limit of 16 levels":      nested(17),
		"limit of 1500000 values": with("[" + strings.Repeat("[0,0,0,0],", 300_000) + "0]"),
		"limit of 400000 values":  with("[" + strings.Repeat("0,", 400_000) + "0]"),
		"from 20 to 80":           options(`{"squares": 4000000000}`),
		"from 0 to 60":            options(`{"wheel": {"skull": 1, "+5": 4000000000}}`),
	} {
		if _, err := Verify(file, allGames()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, file := range [][]byte{nested(16), with(`["\\", "\"` + strings.Repeat("[{", 20) + `"]`)} {
		_, err := Verify(file, allGames())
		must(t, err)
	}
}

// Nothing bounds a game's events, but Discord takes no more than 25 MiB in a request.
func TestTheLargestRecordThatCanBePostedIsWithinTheLimits(t *testing.T) {
	const request = 25 << 20
	var r *record.Record
	for _, game := range allGames() {
		played := finished(t, game)
		if _, err := Verify(bytes.Repeat(played, request/len(played)), allGames()); err == nil || !strings.Contains(err.Error(), "after top-level value") {
			t.Errorf("many records in a row are refused with %v, not for their syntax", err)
		}
		r = decoded[record.Record](t, played)
	}
	r.Events = slices.Repeat([]record.Event{{Event: "x"}}, 310_000)
	eventful, err := json.MarshalIndent(r, "", "  ")
	if must(t, err); len(eventful) < request {
		t.Fatalf("the record has only %d bytes", len(eventful))
	}
	_, err = Verify(eventful, allGames())
	must(t, err)
}
