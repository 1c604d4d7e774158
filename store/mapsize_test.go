package store

import "testing"

func TestWindowsMapsNoMoreThanTheFile(t *testing.T) {
	const large = 100 << 20
	for goos, want := range map[string]int{"windows": 0, "linux": 2 * large, "darwin": 2 * large} {
		if got := mapSize(goos, large); got != want {
			t.Errorf("%s: got %d, want %d", goos, got, want)
		}
	}
}
