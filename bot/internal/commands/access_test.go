package commands

import (
	"slices"
	"strings"
	"testing"

	"turnkeeper/bot/internal/tables"
)

func TestAHostsCommandIsForTheServersHostsUnlessListedHere(t *testing.T) {
	forMembers := []string{"open", "start", "end", "pause", "resume", "extend", "skip", "replace", "order", "chapter"}
	for _, c := range New(t.Context(), Config{Tables: new(tables.Tables)}).all {
		name, isHosts := strings.CutPrefix(c.name, "host ")
		if c.hosts != isHosts || (c.members != nil) != (isHosts && slices.Contains(forMembers, name)) {
			t.Errorf("/%s: for hosts is %t, and open to members is %t", c.name, c.hosts, c.members != nil)
		}
	}
}
