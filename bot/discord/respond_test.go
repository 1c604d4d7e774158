package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnswersWhateverTheTiming(t *testing.T) {
	var (
		lost     *canned
		already  = `{"code":40060}`
		reply    = func(t *testing.T, i *Interaction) error { return i.Reply(t.Context(), Message{Text: "hi"}) }
		upload   = func(t *testing.T, i *Interaction) error { return i.Reply(t.Context(), board("hi")) }
		update   = func(t *testing.T, i *Interaction) error { return i.Update(t.Context(), Message{Text: "hi"}) }
		ack      = func(t *testing.T, i *Interaction) error { return i.Ack(t.Context()) }
		suggest  = func(t *testing.T, i *Interaction) error { return i.Suggest(t.Context(), []Choice{{"a", "a"}}) }
		ask      = func(t *testing.T, i *Interaction) error { return i.Ask(t.Context(), Form{}) }
		dawdle   = func(*testing.T, *Interaction) error { time.Sleep(time.Minute); return nil }
		accepted = func() *canned { return answer(204, "") }
	)
	type steps = []func(*testing.T, *Interaction) error
	for name, test := range map[string]struct {
		kind    InteractionKind
		steps   steps
		answers []*canned
		want    string
		failed  int
	}{
		"command":               {kind: CommandUsed, steps: steps{reply, reply}, want: "0s type 4 private, 0s follow-up private"},
		"slow command":          {kind: CommandUsed, steps: steps{dawdle, reply, reply}, want: "2s type 5 private, 1m0s edit, 1m0s follow-up private"},
		"click":                 {kind: Clicked, steps: steps{update, ack, update}, want: "0s type 7, 0s edit"},
		"silent click":          {kind: Clicked, steps: steps{ack, reply}, want: "0s type 6, 0s follow-up private"},
		"slow click":            {kind: Clicked, steps: steps{dawdle, ack, update, reply}, want: "2s type 6, 1m0s edit, 1m0s follow-up private"},
		"update too late":       {kind: Clicked, steps: steps{reply, update}, want: "0s type 4 private", failed: 1},
		"slow suggestions":      {kind: Typing, steps: steps{dawdle, suggest}, want: "2s type 8"},
		"form":                  {kind: CommandUsed, steps: steps{ask}, want: "0s type 9"},
		"form too late":         {kind: CommandUsed, steps: steps{dawdle, ask, reply}, want: "2s type 5 private, 1m0s edit", failed: 1},
		"click's form too late": {kind: Clicked, steps: steps{dawdle, ask, reply}, want: "2s type 6, 1m0s follow-up private", failed: 1},
		"form after a form":     {kind: Submitted, steps: steps{ask, reply}, want: "0s type 4 private", failed: 1},
		"slow submission":       {kind: Submitted, steps: steps{dawdle, reply}, want: "2s type 5 private, 1m0s edit"},
		"server error": {
			kind: Clicked, steps: steps{ack}, want: "0s type 6, 25ms type 6, 525ms type 6",
			answers: []*canned{answer(502, ""), answer(429, `{"retry_after":0.5}`)},
		},
		"lost reply": {
			kind: Clicked, steps: steps{ack}, want: "0s type 6, 1.525s type 6",
			answers: []*canned{lost, answer(400, already)},
		},
		"stalled upload": {
			kind: CommandUsed, steps: steps{upload}, want: "0s type 4 private, 1.5s type 5 private, 1.5s edit",
			answers: []*canned{lost},
		},
		"answered by another copy": {
			kind: Clicked, steps: steps{ack}, want: "0s type 6, 2s type 6", failed: 1,
			answers: []*canned{answer(400, already), answer(400, already)},
		},
		"bad body, then a good one": {
			kind: CommandUsed, steps: steps{reply, reply}, want: "0s type 4 private, 0s type 4 private", failed: 1,
			answers: []*canned{answer(400, `{"code":50035,"message":"click-secret"}`)},
		},
		"throttled for too long": {
			kind: Clicked, steps: steps{update}, want: "0s type 7, 2s type 6", failed: 1,
			answers: []*canned{answer(429, `{"retry_after":9}`)},
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			var mu sync.Mutex
			var got []string
			start := time.Now()
			c := offline(t, 0, func(r *http.Request) *canned {
				if r.Method == http.MethodGet {
					return answer(429, `{"retry_after":3600,"global":true}`)
				}
				mu.Lock()
				defer mu.Unlock()
				got = append(got, fmt.Sprint(time.Since(start), " ", describe(t, r)))
				if len(got) <= len(test.answers) {
					return test.answers[len(got)-1]
				}
				return accepted()
			})
			equal(t, KindOf(c.Ping(t.Context())), Throttled) // a global rate limit, which must not concern an interaction
			i := &Interaction{ID: 1, Kind: test.kind}
			i.open(t.Context(), c, "click-secret")

			failed := 0
			for _, step := range slices.Concat(test.steps, steps{dawdle}) {
				if err := step(t, i); err != nil {
					failed++
					if strings.Contains(err.Error(), "secret") {
						t.Errorf("%s: the token is in %q", name, err)
					}
				}
			}
			mu.Lock()
			defer mu.Unlock()
			if got := strings.Join(got, ", "); got != test.want || failed != test.failed {
				t.Errorf("%s: got %s with %d failures, want %s with %d", name, got, failed, test.want, test.failed)
			}
		})
	}
}

func describe(t *testing.T, r *http.Request) string {
	var body struct {
		Type, Flags int
		Data        struct{ Flags int }
	}
	var payload io.Reader = r.Body
	if parts, err := r.MultipartReader(); err == nil {
		payload = must(parts.NextPart())
	}
	if err := json.NewDecoder(payload).Decode(&body); err != nil {
		t.Error(err)
	}
	what := map[string]string{"callback": fmt.Sprint("type ", body.Type), "@original": "edit", "click-secret": "follow-up"}[path.Base(r.URL.Path)]
	if body.Flags|body.Data.Flags == 64 {
		what += " private"
	}
	return what
}

func TestRecentIsBounded(t *testing.T) {
	var r recent
	for id := range uint64(100_000) {
		if !r.add(id) || r.add(id) || r.add(id-min(id, 8000)) {
			t.Fatalf("wrong about what came before %d", id)
		}
	}
	if kept := len(r.newer) + len(r.older); kept > 20_000 {
		t.Errorf("%d ids are kept", kept)
	}
}
