package post_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games/post"
)

func FuzzRead(f *testing.F) {
	turns := turns(f)
	names := slices.Sorted(maps.Keys(turns))
	for _, e := range examples(f) {
		if len(e.Post) < 200 {
			f.Add(e.Post, "Max", uint8(slices.Index(names, e.Turn)), e.JustMoved)
		}
	}
	f.Fuzz(func(t *testing.T, text, name string, which uint8, justMoved bool) {
		turn := turns[names[int(which)%len(names)]]
		turn.JustMoved = justMoved
		turn.Holders = append(slices.Clone(turn.Holders), post.Holder{Seat: turn.Holders[1].Seat, User: "10", Name: name})

		checkReading(t, text, turn, post.Read(text, turn))
		command := post.Command(text, turn)
		checkReading(t, text, turn, command)
		if command.Verdict == post.Ignore || command.Verdict == post.Wonder {
			t.Errorf("the command %q got %+v", text, command)
		}
		for _, move := range post.Complete(text, turn) {
			if !slices.Contains(turn.Legal, move) {
				t.Errorf("%q completes to %q, which is not legal", text, move)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	turn := turns(b)["spheres.contender"]
	for b.Loop() {
		post.Read("Low target, big ladder. Come on down, **Ultraviolet one**!", turn)
	}
}

// BenchmarkLongPost repeats the shapes that would make a careless reader go
// back over the text. Reading is linear if MB/s is alike at both lengths.
func BenchmarkLongPost(b *testing.B) {
	turn := turns(b)["spheres.player"]
	for _, shape := range []string{
		"what a lovely day. ", "A ", "a, ", "**A** ", "**A**. ", "**A** x ", "**the** ", "please ", "pick A x ",
		"main **A** x ", "*", "** ", "`", "[quote]", "<", ":", ".", "[b]", "# A\n", "x", "x'", "1", "Bob ", "🇦", "\x00:",
	} {
		for _, size := range []int{4_000, 64_000} {
			text := "**B** " + strings.Repeat(shape, size/len(shape))
			b.Run(fmt.Sprintf("%q/%d", shape, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					post.Read(text, turn)
				}
			})
		}
	}
}
