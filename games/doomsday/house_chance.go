package doomsday

// A generator is the house's own source of chance: SplitMix64, which is far
// quicker than the magic dice and as exactly repeatable.
type generator uint64

func (g *generator) next() uint64 {
	*g += 0x9e3779b97f4a7c15
	z := uint64(*g)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (g *generator) below(n int) int { return int(g.next() >> 32 * uint64(n) >> 32) }

// split returns a generator with a stream of its own.
func (g *generator) split() generator { return generator(g.next()) }

// anyOf returns a random member of a set that is not empty.
func anyOf[T ~int](chance *generator, from set[T]) T {
	return from.nth(chance.below(from.count()))
}

// drawFrom takes a random piece out of a pile.
func drawFrom(chance *generator, pile *pieces) piece {
	drawn := anyOf(chance, *pile)
	*pile &^= only(drawn)
	return drawn
}
