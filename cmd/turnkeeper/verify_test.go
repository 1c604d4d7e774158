package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
	"turnkeeper/games/table"
)

// finishedRecord returns the record of a race that the dice play against the house.
func finishedRecord(t *testing.T) string {
	t.Helper()
	env := table.Env{
		Game:     rigged.New(),
		Seed:     func(int) games.Seed { return games.Seed{7} },
		Settings: func(string) table.Settings { return table.Settings{} },
	}
	at := new(table.Table)
	inputs := []table.Input{
		table.Open{Clocks: table.Clocks{PlayerDeadline: table.MaxTime}},
		table.Join{By: table.Player{User: "1", Name: "Zoë"}},
		table.Start{Host: true, House: 1},
	}
	var log []table.Entry
	for range 1000 {
		in := table.Input(table.Skip{})
		if len(inputs) > 0 {
			in, inputs = inputs[0], inputs[1:]
		}
		out, err := at.Step(env, in)
		if err != nil {
			t.Fatal(err)
		}
		if log = append(log, out.Log...); len(out.Stowed) > 0 {
			papers, err := at.Record(env.Game, out.Stowed[0], log, env.Now)
			if err != nil {
				t.Fatal(err)
			}
			return string(papers.JSON)
		}
	}
	t.Fatal("the race does not end")
	return ""
}

func TestVerifyAcceptsARecordHoweverItWasSaved(t *testing.T) {
	record := finishedRecord(t)
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(record)))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(record)
	if err != nil {
		t.Fatal(err)
	}
	for how, text := range map[string]string{
		"as posted":    record,
		"CRLF and BOM": "\ufeff" + strings.ReplaceAll(record, "\n", "\r\n"),
		"UTF-16":       wide,
		"on one line":  strings.ReplaceAll(record, "\n", ""),
	} {
		got := turnkeeper(t.Context(), "verify", writeFile(t, text))
		if got.status != 0 || got.stderr != "" || !strings.Contains(got.stdout, digest) || !strings.Contains(got.stdout, games.Seed{7}.Commitment()) {
			t.Errorf("%s: got %+v, want the digest %s and the commitment", how, got, digest)
		}
	}
}

func TestVerifyRefuses(t *testing.T) {
	record := finishedRecord(t)
	for path, want := range map[string]string{
		writeFile(t, strings.Replace(record, `"move": "spin"`, `"move": "fly"`, 1)): "does not verify: move 1",
		writeFile(t, record[:len(record)/2]):                                        "not a game record",
		writeFile(t, ""):                                                            "not a game record",
		"missing.json":                                                              "missing.json",
	} {
		if got := turnkeeper(t.Context(), "verify", path); got.status != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("got %+v, want a failure with %q", got, want)
		}
	}
}

func TestAHugeOrEndlessFileIsRefused(t *testing.T) {
	huge := writeFile(t, "")
	if err := os.Truncate(huge, 65<<20); err != nil {
		t.Fatal(err)
	}
	paths := []string{huge}
	if runtime.GOOS != "windows" {
		paths = append(paths, "/dev/zero")
	}
	for _, path := range paths {
		for want, args := range map[string][]string{"limit of 64 MiB": {"verify", path}, "limit of 1 MiB": {"simulate", "rigged", "--config", path}} {
			if got := turnkeeper(t.Context(), args...); got.status != exitFailure || !strings.Contains(got.stderr, want) {
				t.Fatalf("%q: got %+v, want a failure with %q", args, got, want)
			}
		}
	}
}

func TestVerifyTakesADigestAsItIsCopied(t *testing.T) {
	record := finishedRecord(t)
	path, digest := writeFile(t, record), fmt.Sprintf("%x", sha256.Sum256([]byte(record)))
	for _, typed := range []string{digest, strings.ToUpper(digest), " " + digest[:32] + "\n " + digest[32:] + "\u200b\u00a0", "`" + digest + "`"} {
		if got := turnkeeper(t.Context(), "verify", path, "--digest", typed); got.status != 0 || !strings.HasPrefix(got.stdout, "Verified against the digest") {
			t.Errorf("%q: got %+v", typed, got)
		}
	}
	for typed, want := range map[string]string{"": "too short, at 0", digest[:12]: "too short, at 12", digest + "0": "too long", "g" + digest[1:]: "has 'g'"} {
		if got := turnkeeper(t.Context(), "verify", path, "--digest", typed); got.status != exitUsage || !strings.Contains(got.stderr, want) {
			t.Errorf("%q: got %+v, want %q", typed, got, want)
		}
	}
	for text, want := range map[string]string{strings.ReplaceAll(record, "Zoë", "Eve"): "has been changed", strings.ReplaceAll(record, "ë", "\xeb"): "other than UTF-8"} {
		if got := turnkeeper(t.Context(), "verify", writeFile(t, text), "--digest", digest); got.status != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("got %+v, want a failure with %q", got, want)
		}
	}
}

func TestVerifyWithoutADigestSaysWhatItLeftUnchecked(t *testing.T) {
	got := turnkeeper(t.Context(), "verify", writeFile(t, finishedRecord(t)))
	for _, want := range []string{"NOT CHECKED", "--digest", `"Zoë" (user 1)`, "the house", "squares: ", "Winner: "} {
		if got.status != 0 || !strings.Contains(got.stdout, want) || strings.Contains(got.stdout, "Verified") {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}
