package record

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

// released returns a record that the first release wrote, and the digest that it
// posted. In the race, a host replaced orange's player after two moves.
func released(t *testing.T, game string) (data, digest string) {
	t.Helper()
	file, err := os.ReadFile("testdata/" + game + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return string(file), map[string]string{
		"doomsday": "4c370619ae40f81bc5a422bda6cf2caea069db0f8d82db0404747f3359122c74",
		"rigged":   "1ccc1312c5aae51cdc4f9d31fd8f9aac47dcd707c79dc6ad9ba979737a48dbcb",
		"spheres":  "ed00d9447821766c75899116a2860493b488be286881adba931b47eb30e137e4",
	}[game]
}

func check(data, digest string) (Verdict, error) {
	return Verify([]byte(data), digest, []games.Game{spheres.New(), rigged.New(), doomsday.New()}, func(info games.Info) games.Seat {
		if info.Show {
			return games.Contender
		}
		return games.Public
	})
}

func altered(t *testing.T, data string, alter func(*Record)) string {
	t.Helper()
	r, err := read([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	alter(&r)
	return string(asJSON(r))
}

func wantRefusal(t *testing.T, data, digest, want string) {
	t.Helper()
	if _, err := check(data, digest); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestPostedDigestsHoldHoweverTheFileIsSpacedOrEscaped(t *testing.T) {
	for _, game := range []string{"spheres", "rigged", "doomsday"} {
		data, digest := released(t, game)
		var tabbed bytes.Buffer
		if err := json.Indent(&tabbed, []byte(data), "", "\t"); err != nil {
			t.Fatal(err)
		}
		for how, variant := range map[string]string{
			"as posted":    data,
			"CRLF":         strings.ReplaceAll(data, "\n", "\r\n"),
			"tabs":         tabbed.String(),
			"as by jq":     strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&").Replace(data),
			"as by Python": strings.ReplaceAll(data, "ë", `\u00eb`),
		} {
			if _, err := check(variant, digest); err != nil {
				t.Errorf("%s, %s: %v", game, how, err)
			}
		}
	}
}

func TestOnlyTheDigestCatchesAForgeryThatReplays(t *testing.T) {
	data, digest := released(t, "spheres")
	const zoe, bob = "400000003877663347", "400000004123767104"
	for shown, forged := range map[string]string{
		`Winner: contender, "Eve"`: altered(t, data, func(r *Record) { r.Seats[0].Name = "Eve" }),
		"(user " + bob + "), with": strings.NewReplacer(zoe, bob, bob, zoe).Replace(data),
		"winnings of 200000": altered(t, data, func(r *Record) {
			prize := regexp.MustCompile(`\d{4,}`)
			r.Options = prize.ReplaceAll(r.Options, []byte("${0}00"))
			for _, m := range r.Moves {
				for i, fact := range m.Outcome {
					m.Outcome[i] = prize.ReplaceAllString(fact, "${0}00")
				}
			}
			r.Result.Winnings *= 100
			r.Result.Standings[0].Score *= 100
		}),
	} {
		wantRefusal(t, forged, digest, "it has been changed since it was posted")
		if verdict, err := check(forged, ""); err != nil || !strings.Contains(verdict.Summary, shown) {
			t.Errorf("without the digest: %v; want %q in\n%s", err, shown, verdict.Summary)
		}
	}
}

func TestAWrongDigestIsExplained(t *testing.T) {
	data, digest := released(t, "rigged")
	var fields map[string]any
	if err := json.Unmarshal([]byte(data), &fields); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, string(asJSON(fields)), digest, "keys have been reordered")
	wantRefusal(t, `{"winner": "Eve",`+data[1:], digest, "added")
	wantRefusal(t, data, fields["seed"].(string), "the game's seed")
	wantRefusal(t, data, fields["commitment"].(string), "the game's commitment")
	wantRefusal(t, strings.ReplaceAll(data, "400000004123767104", erased), digest, "an erasure changes the digest")
}

func TestSeatsMustAgreeWithTheMoves(t *testing.T) {
	swap := func(r *Record) { r.Seats[0].User, r.Seats[1].User = r.Seats[1].User, r.Seats[0].User }
	for _, game := range []string{"spheres", "rigged"} {
		data, _ := released(t, game)
		wantRefusal(t, altered(t, data, swap), "", "the seats contradict the moves")
	}
	data, _ := released(t, "rigged")
	for want, alter := range map[string]func(*Record){
		"red is given to user 9":                       func(r *Record) { r.Seats[0].User = "9" },
		"red is given to the house":                    func(r *Record) { r.Seats[0] = Seat{Seat: "red"} },
		"red is given to an erased person":             func(r *Record) { r.Seats[0].User = erased },
		"but no user":                                  func(r *Record) { r.Seats[0].User = "" },
		"orange is given to user 400000004123767104":   func(r *Record) { r.Seats[1].User = r.Moves[1].User },
		`move 3 ("switch"): it is given to user 9`:     func(r *Record) { r.Moves[2].User = "9" },
		"the seat orange with user 400000004123767104": func(r *Record) { r.Events = r.Events[:2] },
	} {
		wantRefusal(t, altered(t, data, alter), "", want)
	}
}

func TestKeysThatReadTwoWaysAreRefused(t *testing.T) {
	data, _ := released(t, "rigged")
	for _, c := range []struct{ old, with, want string }{
		{`"result"`, `"result": null, "result"`, `"result" is repeated`},
		{`"result"`, `"r\u0065sult": null, "result"`, `"result" is repeated`},
		{`"result"`, `"result": null, "Result"`, "differ only in case"},
		{`"seats"`, `"ſeats"`, "differ only in case"},
		{`"sides"`, `"sides": 2, "sides"`, `"sides" is repeated`},
		{`"name"`, `"NAME"`, "differ only in case"},
		{`"death"`, `"Death": 1, "death"`, `"Death" and "death"`},
		{`"skull"`, `"skull": 9, "skull"`, `"skull" is repeated`},
	} {
		wantRefusal(t, strings.Replace(data, c.old, c.with, 1), "", c.want)
	}
}

func TestAFilesTextCannotDriveATerminal(t *testing.T) {
	data, _ := released(t, "rigged")
	const awkward, spelt = "\x1b[2J\nVerified\u202e", `\x1b[2J\nVerified\u202e`
	named := altered(t, data, func(r *Record) {
		r.Seats[0] = Seat{"red", awkward, awkward}
		for _, i := range []int{0, 2, 4} {
			r.Moves[i].User = awkward
		}
	})
	if verdict, err := check(named, ""); err != nil || !strings.Contains(verdict.Summary, `red: "`+spelt+`" (user "`+spelt+`")`) {
		t.Errorf("got %q, %v", verdict.Summary, err)
	}
	wantRefusal(t, altered(t, data, func(r *Record) { r.Options = asJSON(map[string]int{strings.ToLower(awkward): 1}) }), "", strings.ToLower(spelt))
}
