package draw

import "sync"

// A cache remembers the results of a pure function. When their weight would
// pass its limit it starts afresh, so that unusual options and names cost time
// but never pile up in memory.
type cache[K comparable, V any] struct {
	limit int
	build func(K) (value V, weight int)

	mu     sync.RWMutex
	values map[K]V
	weight int
}

func (c *cache[K, V]) get(key K) V {
	c.mu.RLock()
	value, ok := c.values[key]
	c.mu.RUnlock()
	if ok {
		return value
	}

	value, weight := c.build(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.values == nil || c.weight+weight > c.limit {
		c.values, c.weight = map[K]V{}, 0
	}
	c.values[key] = value
	c.weight += weight
	return value
}

// Everything that pictures share. None of it can change what is drawn, and it
// is all filled on demand. Weights are in bytes.
var (
	blends = cache[Ink, *blend]{limit: 1 << 20, build: func(ink Ink) (*blend, int) {
		return newBlend(ink), solid * 256
	}}
	stencils = cache[figure, stencil]{limit: 4 << 20, build: func(f figure) (stencil, int) {
		s := f.cut()
		return s, s.weight()
	}}
	glyphs = cache[letter, glyph]{limit: 4 << 20, build: func(l letter) (glyph, int) {
		g := newGlyph(l)
		return g, g.stencil.weight()
	}}
	easels = sync.Pool{New: func() any { return new(easel) }}
)
