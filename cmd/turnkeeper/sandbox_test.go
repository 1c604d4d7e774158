package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestSandboxServesUntilItIsStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, []string{"sandbox", "--listen", "127.0.0.1:0"}, stdout, t.Output(), func(name string) string {
			t.Errorf("the sandbox read $%s", name)
			return ""
		})
	}()

	line, err := bufio.NewReader(printed).ReadString('\n')
	_, url, found := strings.Cut(strings.TrimSpace(line), "Play at ")
	if !found {
		t.Fatalf("it printed %q, %v, and exited with %d", line, err, <-status)
	}
	page, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer page.Body.Close()
	stop()
	if exit := <-status; page.StatusCode != http.StatusOK || exit != 0 {
		t.Errorf("the page has status %d, and the command %d", page.StatusCode, exit)
	}
}

func TestSandboxRefusesAPublicAddress(t *testing.T) {
	got := turnkeeper(t.Context(), "sandbox", "--listen", "0.0.0.0:0")
	if got.status != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, "not a loopback address") {
		t.Errorf("got %+v", got)
	}
}
