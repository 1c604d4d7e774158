package config

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"turnkeeper/bot"
	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
	"turnkeeper/internal/yamlconf"
)

func allGames() []games.Game { return []games.Game{spheres.New(), rigged.New(), doomsday.New()} }

func load(t *testing.T, text, envToken string) (Config, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	env := map[string]string{"DISCORD_TOKEN": envToken}
	return Load(path, func(name string) string { return env[name] }, allGames())
}

func mustLoad(t *testing.T, text string) Config {
	t.Helper()
	c, err := load(t, text, "")
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return c
}

// describe spells out every setting, for comparing.
func describe(c Config) string {
	text := string(c.Discord.Token)
	for _, game := range c.Games {
		text += "\n" + string(game.Options())
	}
	c.Games = nil
	return fmt.Sprintf("%+v\n%s", c, text)
}

func TestTheExampleShowsEveryKeyWithItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../../../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	want, err := Load("", func(string) string { return "" }, allGames())
	if got := mustLoad(t, string(example)); err != nil || describe(got) != describe(want) {
		t.Errorf("the example gives\n%s\nbut the defaults are\n%s, %v", describe(got), describe(want), err)
	}

	root, err := yamlconf.Document(example)
	if err != nil {
		t.Fatal(err)
	}
	var shown []string
	for queue := []yamlconf.Entry{root}; len(queue) > 0; queue = queue[1:] {
		children, _ := queue[0].Entries()
		shown, queue = append(shown, queue[0].Path), append(queue, children...)
	}
	for _, path := range want.paths() {
		if !slices.Contains(shown, path) {
			t.Errorf("the example lacks %s", path)
		}
	}
}

func TestEveryKeyReachesItsField(t *testing.T) {
	got := mustLoad(t, `
discord: {token: abc, api_url: "http://127.0.0.1:1/api/", requests_per_second: 1}
database: data/my.db
clocks: {player_deadline: 1s, contender_prod: 365d, contender_pause: 1d 12h, last_call: false, missed_deadlines: 0, second_thoughts: 90 sec, away_hold: 3 days}
limits: {actions_per_minute: 2, tables_per_server: 3, people_per_table: 4}
backups: {schedule: "30 4 * * *", keep: 5, folder: copies}
retention: {removed_server: a week}
log: {level: debug, format: json}
monitor: {listen: "127.0.0.1:9090", patience: 90s}`)
	want := Config{
		Discord{"abc", "http://127.0.0.1:1/api", 1}, "data/my.db",
		table.Clocks{PlayerDeadline: time.Second, ContenderProd: 365 * day, ContenderPause: 36 * time.Hour, SecondThoughts: 90 * time.Second, AwayHold: 3 * day}, Limits{2, 3, 4},
		bot.Backups{Schedule: "30 4 * * *", Keep: 5, Folder: "copies"}, Retention{7 * day},
		Log{slog.LevelDebug, "json"}, Monitor{"127.0.0.1:9090", 90 * time.Second}, allGames(),
	}
	if describe(got) != describe(want) {
		t.Errorf("got\n%s\nwant\n%s", describe(got), describe(want))
	}
	if got := mustLoad(t, "database: data/my.db").Backups.Folder; got != filepath.Join("data", "backups") {
		t.Errorf("backups go to %s, not beside the data file", got)
	}
	if got := mustLoad(t, "backups: {schedule: off}").Backups.Schedule; got != "" {
		t.Errorf("backups that are off have the schedule %q", got)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "clocks:\n  last_call: false\n  missed_deadlines: 10\n"
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+clean)))
	ladders := func(red string) string {
		return "games:\n spheres:\n  ladders:\n   green: &x [1, 2, 3, 4, 5]\n   blue: *x\n   ultraviolet: *x\n   red: " + red
	}
	for reference, variants := range map[string][]string{
		"": {
			"\n", "\ufeff", "# nothing yet\n", "---\n", "clocks:\ngames:\n  rigged:\n", "clocks: {}",
			"clocks:\n  last_call:\ndatabase: ''", "games: {rigged: {springs: null}}",
			"backups: {schedule: Daily}", "monitor: {listen: off}", "log: {level: INFO, format: Text}",
			"clocks: {contender_pause: 4 Days}",
		},
		clean: {
			"\ufeff" + clean, string(wide), strings.ReplaceAll(clean, "\n", "\r\n"), strings.ToUpper(clean),
			"---\n" + clean + "---\n", strings.ReplaceAll(clean, ": ", ":\t"), strings.ReplaceAll(clean, " ", "\u00a0"),
			"Clocks: {Last Call: No, missed-deadlines: 010}", `{"clocks": {"last_call": "off", "missed_deadlines": " 10"}}`,
		},
		"games: {spheres: {share_seats: true}}": {"games: {SPHERES: {Share Seats: on}}"},
		"games: {doomsday: {neutrals: false}}":  {"games: {Piecepack: {Neutrals: no}}", "games: {doomsday: {neutrals: 'False'}}"},
		"games: {rigged: {wheel: {skull: 2, '+5': 3, '-5': 1}}}": {
			"games: {Rigged!: {wheel: {Skull: '2', 5: 3.0, −5: 1}}}", "games: {rigged: {wheel: {skull: 2, +5: 3, -5: 1}}}",
		},
		ladders("[100, 200, 300, 2000, 3000]"): {
			ladders("[100,200,300,2000,3000]"), ladders("[$100, '200', 300, 2_000, '3,000']"),
			ladders("\n    - 100\n    - 200\n    - 300\n    - 2,000\n    - $3 000"),
		},
	} {
		want := describe(mustLoad(t, reference))
		if reference != "" && want == describe(mustLoad(t, "")) {
			t.Errorf("%q changes nothing", reference)
		}
		for _, text := range variants {
			if got := describe(mustLoad(t, text)); got != want {
				t.Errorf("%q gives\n%s\nwant\n%s", text, got, want)
			}
		}
	}
}

func TestTheEnvironmentsTokenWins(t *testing.T) {
	for env, want := range map[string]Secret{"": "file", " ": "file", "env": "env", "Bot env\r\n": "env", `"env"`: "env"} {
		if c, err := load(t, "discord: {token: file}", env); err != nil || c.Discord.Token != want {
			t.Errorf("with %q in the environment, got %s, %v", env, string(c.Discord.Token), err)
		}
	}
}

func TestTheTokenIsNeverShown(t *testing.T) {
	const token = "not0a0real0token.just0its.shape"
	c := mustLoad(t, "discord: {token: "+token+"}")
	var out strings.Builder
	fmt.Fprintf(&out, "%v %+v %#v %q", c.Discord, c.Discord, c.Discord, c.Discord.Token)
	_ = json.NewEncoder(&out).Encode(c.Discord)
	for _, format := range []string{"text", "json"} {
		Log{Format: format}.Logger(&out).Info("starting", "discord", c.Discord, "token", c.Discord.Token)
	}
	if got := strings.Count(out.String(), mask); got != 9 {
		t.Errorf("the token is masked %d times of 9:\n%s", got, out.String())
	}

	misplaced := []string{
		"T", "T: x", "token: T", "discord: T", "discord:\n  token:T", "discord: {token:T}", "discord: {token: [T]}",
		"discord: {token: *T}", "discord: {token: \"T}", "discord_token=T", "games: {T: {}}", "games: {rigged: {wheel: {T: 1}}}",
	}
	for key := range c.keys() {
		if section, name, nested := strings.Cut(key, "."); nested && name != "token" && name != "folder" {
			misplaced = append(misplaced, fmt.Sprintf("%s: {%s: T}", section, name))
		}
	}
	for _, text := range misplaced {
		_, err := load(t, strings.ReplaceAll(text, "T", token), "")
		if err == nil || strings.Contains(err.Error(), "real0token") {
			t.Errorf("%q: got the error %v", text, err)
		}
	}
}
