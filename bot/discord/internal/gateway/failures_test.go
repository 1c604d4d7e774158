package gateway

import (
	"errors"
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"turnkeeper/bot/internal/standin"
)

func levels(log *logBuffer) string {
	return strings.Join(regexp.MustCompile(`\b(INFO|WARN|ERROR)\b`).FindAllString(log.String(), -1), " ")
}

func TestAnHourOfFailuresIsAFewLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log logBuffer
		run := failureLog{log: slog.New(slog.NewTextHandler(&log, nil)), unit: time.Second}
		for range 60 {
			run.failed(errors.New("no route"))
			time.Sleep(time.Minute)
		}
		run.reset()
		const hour = "INFO INFO WARN ERROR ERROR ERROR ERROR ERROR ERROR INFO"
		equal(t, levels(&log), hour)
		equal(t, strings.Count(log.String(), `cause="no route"`), 9)

		run.failed(errors.New("one more"))
		run.reset()
		equal(t, levels(&log), hour+" INFO")
	})
}

func TestFailingGatewayIsLoggedWithItsCauseAndItsRecovery(t *testing.T) {
	for cause, breakIt := range map[string]func(*rig){
		"503 Service Unavailable": func(r *rig) { r.SetGatewayDown(true) },
		"close 4000":              func(r *rig) { r.BreakNext(1000, standin.AtIdentify, standin.CloseWith(4000)) },
		"gateway's address":       func(r *rig) { r.SetRESTDown(true) },
	} {
		t.Run(cause, func(t *testing.T) {
			r := newRig(t, standin.Options{})
			breakIt(r)
			r.listen()
			r.await("a warning and then an error", func() bool {
				return regexp.MustCompile("level=WARN.*" + cause + ".*\n.*level=ERROR.*" + cause).MatchString(r.log.String())
			})
			equal(t, strings.Contains(r.log.String(), "works again"), false)
			r.Heal()
			r.await("word of recovery", func() bool { return strings.Contains(r.log.String(), "works again") })
		})
	}
}
