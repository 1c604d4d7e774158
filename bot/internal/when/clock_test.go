package when

import (
	"testing"
	"time"
)

func TestClock(t *testing.T) {
	for want, texts := range map[time.Duration][]string{
		23 * time.Hour:               {"23:00", "11pm", "11 P.M.", "2300", "23", "２３：００", "23h00"},
		8 * time.Hour:                {"8", "08", "8am", "08:00:00", "8 o’clock"},
		8*time.Hour + 30*time.Minute: {"8:30", "8.30am", "830", "0830"},
		12 * time.Hour:               {"noon", "12pm", "12 noon", "Midday", "12"},
		0:                            {"midnight", "12am", "24:00", "0", "00:00"},
	} {
		for _, text := range texts {
			if got, err := Clock(text); got != want || err != nil {
				t.Errorf("Clock(%q) = %v, %v; want %v", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"", "25", "24:01", "8:60", "13pm", "0am", "8:5", "-8", "8 sharp", "8h"} {
		if got, err := Clock(text); err == nil {
			t.Errorf("Clock(%q) = %v; want an error", text, got)
		}
	}
}
