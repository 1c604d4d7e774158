package games

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash"
	"strconv"
)

// A Seed is the secret from which all of one game's chance follows.
type Seed [32]byte

// Commitment returns the hash that is published before play: the SHA-256 of
// the seed's 32 bytes, in hex.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// MarshalText spells the seed in hex.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(s) {
		return errors.New("a seed is 64 hexadecimal digits")
	}
	copy(s[:], raw)
	return nil
}

// A Roll is one throw of a die whose faces are 0 to Sides-1.
type Roll struct {
	Sides int `json:"sides"`
	Value int `json:"value"`
}

// Dice are the magic dice. They read a stream of big-endian 32-bit words,
// whose block n is HMAC-SHA256 of the decimal digits of n, keyed by the seed.
type Dice struct {
	// Watch, when set, is told of every roll.
	Watch func(Roll)

	mac    hash.Hash
	used   int
	loaded int // the number of the block in words
	words  [sha256.Size]byte
}

const wordsPerBlock = sha256.Size / 4

// NewDice returns the dice of a seed, with the first used words already spent.
func NewDice(seed Seed, used int) *Dice {
	return &Dice{mac: hmac.New(sha256.New, seed[:]), used: used, loaded: -1}
}

// Used returns how many words have been spent: all that must be saved beside the seed.
func (d *Dice) Used() int { return d.used }

// Roll returns a number from 0 to sides-1, each as likely as any other.
func (d *Dice) Roll(sides int) int {
	// Words beyond the last whole multiple of sides would favour low faces.
	fair := 1<<32 - 1<<32%uint64(sides)
	word := d.word()
	for word >= fair {
		word = d.word()
	}
	value := int(word % uint64(sides))
	if d.Watch != nil {
		d.Watch(Roll{Sides: sides, Value: value})
	}
	return value
}

func (d *Dice) word() uint64 {
	if block := d.used / wordsPerBlock; block != d.loaded {
		d.mac.Reset()
		d.mac.Write(strconv.AppendInt(d.words[:0], int64(block), 10))
		d.mac.Sum(d.words[:0])
		d.loaded = block
	}
	at := d.used % wordsPerBlock * 4
	d.used++
	return uint64(binary.BigEndian.Uint32(d.words[at:]))
}

// Shuffle puts items in a random order: from the last place down to the
// second, place i is swapped with the place given by a die of i+1 sides.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Roll(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Choose returns one of the items, by one roll.
func Choose[T any](d *Dice, items []T) T { return items[d.Roll(len(items))] }
