package games

import (
	"crypto/hmac"
	"crypto/sha256"
	"math"
	"slices"
	"strconv"
	"testing"
)

// The figures here are the worked example of docs/dice.md, computed by its Python.
func TestDiceMatchTheManual(t *testing.T) {
	var seed Seed
	for i := range seed {
		seed[i] = byte(i)
	}
	if got, want := seed.Commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"; got != want {
		t.Errorf("commitment %s, want %s", got, want)
	}
	dice := NewDice(seed, 0)
	var rolls []int
	for range 10 {
		rolls = append(rolls, dice.Roll(20))
	}
	if want := []int{17, 17, 7, 10, 10, 6, 4, 15, 12, 8}; !slices.Equal(rolls, want) {
		t.Errorf("rolls %v, want %v", rolls, want)
	}
}

func TestDiceGoOnFromWhereTheyWereSaved(t *testing.T) {
	dice := NewDice(Seed{1}, 0)
	for range 50 {
		restored := NewDice(Seed{1}, dice.Used())
		if got, want := restored.Roll(1000), dice.Roll(1000); got != want {
			t.Fatalf("after %d words: %d, want %d", dice.Used(), got, want)
		}
	}
}

// With this many sides, taking every word would make the lowest third of the
// faces come up half of the time.
func TestRollIsFairWhenSidesDoNotDivideTheWord(t *testing.T) {
	const sides, rolls = 3 << 30, 6000
	dice, low := NewDice(Seed{2}, 0), 0
	for range rolls {
		if dice.Roll(sides) < sides/3 {
			low++
		}
	}
	if low < 1850 || low > 2150 {
		t.Errorf("%d of %d rolls were in the lowest third", low, rolls)
	}
}

// Dice that went through every spent word to find their place would never finish this.
func TestDiceGoOnFromFarAlongTheStream(t *testing.T) {
	const used = math.MaxInt/2 + 1 // the first word of a block
	mac := hmac.New(sha256.New, make([]byte, len(Seed{})))
	mac.Write([]byte(strconv.Itoa(used / 8)))
	if got, want := NewDice(Seed{}, used).Roll(256), int(mac.Sum(nil)[3]); got != want {
		t.Errorf("rolled %d, want %d", got, want)
	}
}
