package operating_test

import (
	"strings"
	"testing"
	"time"

	"turnkeeper/bot"
)

func TestHealthFailsAtOnceWhileATableIsSetAside(t *testing.T) {
	troubles := bot.Vitals{Connected: true, Saving: true, TablesAside: 2}.Troubles(time.Hour)
	if len(troubles) != 1 || !strings.Contains(troubles[0], "2 tables set aside") {
		t.Errorf("the troubles are %q", troubles)
	}
}
