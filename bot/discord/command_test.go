package discord

import (
	"net/http"
	"strings"
	"testing"

	"turnkeeper/bot/internal/standin"
)

func (r *rig) register() error {
	return r.client.Register(r.ctx, []Command{{Name: "game", Help: "Play", Subcommands: []Subcommand{{Name: "move", Help: "Move"}}}})
}

func TestCommandsAreForServerInstallsAlone(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.check(r.register())
	equal(t, [][]int{r.Commands()[0].IntegrationTypes, r.Commands()[0].Contexts}, [][]int{{0}, {0}})
	equal(t, r.Requests(standin.Request{Route: standin.GetCommands}), 0)
}

func TestEntryPointCommandIsKept(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.SwitchOnActivities()
	launch := r.Commands()[0]

	r.FailNext(1, standin.Request{Route: standin.GetCommands}, standin.ServerError(http.StatusBadGateway))
	if err := r.register(); err == nil || KindOf(err) != Unsure || strings.Contains(err.Error(), "Activities") {
		t.Errorf("an outage gave %v", err)
	}
	r.FailNext(2, standin.Request{Route: standin.PutCommands}, standin.Refused(http.StatusBadRequest, 50240))
	if err := r.register(); KindOf(err) != Rejected || !strings.Contains(err.Error(), "switch Activities off") {
		t.Errorf("a second refusal gave %v", err)
	}
	for range 2 {
		r.check(r.register())
		equal(t, []any{r.Commands()[0].Name, r.Commands()[1:]}, []any{"game", []standin.Command{launch}})
	}
}
