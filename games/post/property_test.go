package post_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/post"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

// decisions returns the turns of some whole games, played at random.
func decisions(t *testing.T, game games.Game, count int) []post.Turn {
	t.Helper()
	info := game.Info()
	var all []post.Turn
	for n := range count {
		seats := make([]games.Seat, len(info.Seats))
		if !info.Show {
			seats = seats[:len(seats)-n%(len(seats)-1)]
		}
		for i := range seats {
			seats[i] = games.Seat(i)
		}
		dice := games.NewDice(games.Seed{byte(n)}, 0)
		state := game.Start(seats, dice, nil)
		for _, open := state.Decision(); open; _, open = state.Decision() {
			legal := slices.Clone(state.Moves())
			all = append(all, post.Turn{Vocabulary: game.Vocabulary(), Legal: legal})
			if err := state.Play(games.Choose(dice, legal), dice, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	return all
}

// plainFrames are posts in which a move is played at once, unless its verb is an everyday word.
var plainFrames = []string{
	"**%s**", "I'll take **%s**", "**%s** please", "Behold my genius! **%s**. Weep, all of you.",
	"What a week I have had, and my cat has eaten the rule book.\n\n**%s**", "My move: **%s**", "**%s**. Good luck, everyone!",
}

func TestEveryButtonReadsBack(t *testing.T) {
	for _, game := range []games.Game{spheres.New(), rigged.New(), doomsday.New()} {
		seen := map[games.Move]bool{}
		for _, turn := range decisions(t, game, 6) {
			for _, move := range turn.Legal {
				if seen[move] {
					continue
				}
				seen[move] = true
				label := game.Control(move).Label
				for _, reading := range []post.Reading{post.Command(label, turn), post.Read("**"+label+"**", turn)} {
					if reading.Verdict != post.Play || reading.Move != move {
						t.Errorf("%q, the label of %q: %+v", label, move, reading)
					}
				}
			}
		}
	}
}

func TestEveryLegalMoveReadsBack(t *testing.T) {
	all := slices.Concat(decisions(t, spheres.New(), 2), decisions(t, rigged.New(), 7), decisions(t, doomsday.New(), 30))
	for _, turn := range turns(t) {
		turn.Holders = nil
		all = append(all, turn)
	}
	random := rand.New(rand.NewPCG(1, 2))
	anyCase := func(r rune) rune { return unicode.To(random.IntN(2), r) }
	seen := map[games.Move]int{}
	for _, turn := range all {
		bare := post.Turn{Legal: turn.Legal}
		for _, move := range turn.Legal {
			if seen[move]++; seen[move] > 3 {
				continue
			}
			for _, text := range []string{string(move), strings.ToUpper(string(move)), strings.ToLower(string(move)), strings.Map(anyCase, string(move))} {
				frame := plainFrames[random.IntN(len(plainFrames))]
				for how, reading := range map[string]post.Reading{
					"in bold":              post.Read("**"+text+"**", turn),
					"in " + frame:          post.Read(fmt.Sprintf(frame, text), turn),
					"as a command":         post.Command(text, turn),
					"as a sloppy command":  post.Command(" "+strings.ReplaceAll(text, " ", "  ")+"!", turn),
					"without a vocabulary": post.Read("I'll take **"+text+"**", bare),
				} {
					everyday := slices.Contains(slices.Concat(turn.Vocabulary.Everyday, turn.Vocabulary.Ambiguous), move.Verb())
					pencilled := reading.Verdict == post.Pencil && everyday && how == "in "+frame
					if reading.Verdict != post.Play && !pencilled || reading.Move != move {
						t.Errorf("%q %s: %+v", text, how, reading)
					}
				}
				if list := post.Complete(text, turn); len(list) == 0 || list[0] != move {
					t.Errorf("%q completes to %q", text, list)
				}
			}
		}
	}
}

// babble returns posts put together at random from the words of the examples.
func babble(t *testing.T, game string, count int) []string {
	t.Helper()
	var posts, words []string
	for _, e := range examples(t) {
		if strings.HasPrefix(e.Turn, game) && len(e.Post) < 200 {
			posts, words = append(posts, e.Post), append(words, strings.Fields(e.Post)...)
		}
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range count {
		parts := make([]string, 1+random.IntN(5))
		for i := range parts {
			parts[i] = words[random.IntN(len(words))]
		}
		posts = append(posts, strings.Join(parts, " "))
	}
	return posts
}

// A Wonder is answered only once, so it must be told from the other replies too.
func TestWhetherAPostIsAnsweredBetraysNoHand(t *testing.T) {
	hands := decisions(t, doomsday.New(), 10)
	random := rand.New(rand.NewPCG(5, 6))
	seen := map[string]int{}
	for i, text := range babble(t, "doomsday", 1500) {
		var first string
		for n := range 8 {
			turn := hands[random.IntN(len(hands))]
			turn.JustMoved, turn.Secret = i%3 == 0, i%2 == 0
			reading := post.Read(text, turn)
			checkReading(t, text, turn, reading)
			kind := "answered"
			if reading.Verdict == post.Ignore || reading.Verdict == post.Wonder || reading.Verdict == post.Pencil && turn.Secret {
				kind = fmt.Sprint("verdict ", reading.Verdict)
			}
			if n == 0 {
				first = kind
			} else if kind != first {
				t.Fatalf("%q: %s with the moves %q, but %s with others", text, kind, turn.Legal, first)
			}
		}
		seen[first]++
	}
	if len(seen) != 4 {
		t.Errorf("the posts met only these fates: %v", seen)
	}
}

func TestDoubtKeepsAnyMoveFromBeingPlayed(t *testing.T) {
	frames := []string{
		"I won't go for **%s**", "never **%s**", "**%s**?", "maybe **%s**", "**%s**, I suppose, or not",
		"**%s** if I must", "**%s**. Just kidding!", "anything but **%s**", "yesterday I wanted **%s**",
		"> **%s**", ">>> so\n**%s**", "`**%s**`", "||**%s**||", "~~**%s**~~", "**~~%s~~**", "||**%s**",
	}
	for name, turn := range turns(t) {
		for _, move := range turn.Legal {
			for _, frame := range frames {
				if text := fmt.Sprintf(frame, move); post.Read(text, turn).Verdict == post.Play {
					t.Errorf("%s: %q was played", name, text)
				}
			}
		}
	}
}
