package main

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

type outcome struct {
	status         int
	stdout, stderr string
}

// turnkeeper runs a command line in an empty environment.
func turnkeeper(ctx context.Context, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(ctx, args, &stdout, &stderr, func(string) string { return "" })
	return outcome{status, stdout.String(), stderr.String()}
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "turnkeeper.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	lines := [][]string{{}, {"--help"}, {"-h"}, {"help"}}
	for field := range reflect.TypeFor[commands]().Fields() {
		if name := strings.ToLower(field.Name); field.Type != reflect.TypeFor[kong.VersionFlag]() {
			lines = append(lines, []string{name, "--help"}, []string{"help", name})
		}
	}
	for _, args := range lines {
		got := turnkeeper(t.Context(), args...)
		_, examples, _ := strings.Cut(got.stdout, "Examples:")
		if got.status != 0 || got.stderr != "" || !strings.Contains(examples, "    turnkeeper ") {
			t.Errorf("%q: %+v", args, got)
		}
	}
}

func TestVersion(t *testing.T) {
	got := turnkeeper(t.Context(), "--version")
	if want := (outcome{stdout: "turnkeeper " + version() + "\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBadCommandLines(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"simulat", exitUsage, `did you mean "simulate"?`},
		{"simulate", exitUsage, "<game>"},
		{"simulate rigged --games many", exitUsage, "--games"},
		{"simulate rigged --policy clever", exitUsage, "--policy: must be dice, random, house, keen or always:VERB"},
		{"verify", exitUsage, "<file>"},
		{"run", exitFailure, "there is no bot token"},
		{"erase ann", exitFailure, "Copy User ID"},
		{"erase 1234", exitFailure, "17 to 20 digits"},
		{"erase 1323802873036800123", exitFailure, "there is no data file"},
		{"simulate chess", exitFailure, "the games are spheres, rigged, doomsday"},
		{"simulate rigged --games 0", exitFailure, "--games must be at least 1"},
		{"simulate rigged --players 1", exitFailure, "--players must be from 2 to 8"},
		{"simulate rigged --players 9", exitFailure, "--players must be from 2 to 8"},
		{"simulate rigged --config missing.yaml", exitFailure, "cannot read the config file: open missing.yaml"},
	} {
		got := turnkeeper(t.Context(), strings.Fields(c.line)...)
		if got.status != c.status || got.stdout != "" || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%s: got %+v, want status %d and %q", c.line, got, c.status, c.want)
		}
	}
}
