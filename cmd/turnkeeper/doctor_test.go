package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These have no token, so nothing is sent. The checks that need Discord are tested in bot/internal/e2e.

func wantDiagnosis(t *testing.T, config string, lines ...string) {
	t.Helper()
	got := turnkeeper(t.Context(), "doctor", "--config", writeFile(t, config))
	for _, line := range lines {
		if got.status != exitFailure || !strings.Contains(got.stdout, line) {
			t.Errorf("%s: got %+v, want a failure with %q", config, got, line)
		}
	}
}

func TestDoctor(t *testing.T) {
	folder, file := t.TempDir(), writeFile(t, "")
	database := func(parts ...string) string { return fmt.Sprintf("database: %q\n", filepath.Join(parts...)) }
	good := database(folder, "x.db")

	wantDiagnosis(t, "\ndatabse: x.db", "FAIL  config: ", "line 2", "skip  the rest")
	wantDiagnosis(t, good, "ok    config", "FAIL  token: there is no bot token", "ok    data file", "ok    backups")
	wantDiagnosis(t, database(folder), "FAIL  data file: ", "is a folder")
	wantDiagnosis(t, database(folder, "missing", "x.db"), "FAIL  data file: cannot write in the folder")
	wantDiagnosis(t, good+"backups: {schedule: off}", "warn  backups")
	wantDiagnosis(t, good+fmt.Sprintf("backups: {folder: %q}", filepath.Join(file, "copies")), "FAIL  backups", "`backups.folder`")
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("it left %v, %v", left, err)
	}
}

func TestDoctorFindsWhatCannotBeWritten(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("mode bits stop neither root nor Windows")
	}
	folder, file := t.TempDir(), writeFile(t, "")
	for path, mode := range map[string]os.FileMode{folder: 0o500, file: 0o400} {
		if err := os.Chmod(path, mode); err != nil {
			t.Fatal(err)
		}
	}
	wantDiagnosis(t, fmt.Sprintf("database: %q", filepath.Join(folder, "x.db")), "FAIL  data file: cannot write in the folder", "FAIL  backups")
	wantDiagnosis(t, fmt.Sprintf("database: %q", file), "FAIL  data file: ", "let this user read and write it")
}

func TestChannelAsPeoplePasteIt(t *testing.T) {
	for _, pasted := range []string{
		"42", " 42\r\n", `"42"`, "#42", "<#42>", `\<#42>`, "https://discord.com/channels/7/42", "<https://discord.com/channels/7/42>",
		"https://ptb.discord.com/channels/7/42/99", "discordapp.com/channels/7/42/",
	} {
		var id channelID
		if err := id.UnmarshalText([]byte(pasted)); err != nil || id != "42" {
			t.Errorf("%q: got %q, %v", pasted, id, err)
		}
	}
	for _, pasted := range []string{"", "#general", "<@42>", "https://discord.com/channels/7", "42/../7", "99999999999999999999"} {
		got := turnkeeper(t.Context(), "doctor", "--channel", pasted)
		if got.status != exitUsage || !strings.Contains(got.stderr, "Copy Link") {
			t.Errorf("%q: got %+v", pasted, got)
		}
	}
}
