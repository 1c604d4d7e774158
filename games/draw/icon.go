package draw

// An Icon is a symbol in one ink. What lies beneath shows through its holes.
type Icon int

// The icons.
const (
	Sun Icon = iota
	Moon
	Crown
	Shield
	Skull
	Spring
	Flag
	Star
	Person
	House
)

// shape describes the icon in a square from -50 to 50, with y downwards.
func (i Icon) shape() shape {
	switch i {
	case Sun:
		return union(circle(0, 0, 25), polygon(0, -48, 8, -33, -8, -33).grown(2).repeated(8))
	case Moon:
		return circle(3, 0, 45).without(circle(25, -13, 37))
	case Crown:
		body := polygon(-1, -30, 0, -30, 18, 2, 41, -20, 33, 20, -1, 20).grown(1)
		return union(body, circle(0, -33, 8), circle(42, -22, 7), stroke(11, 0, 34, 30, 34)).mirrored()
	case Shield:
		field := polygon(-1, -44, 0, -44, 18, -37, 36, -35, 36, -2, 32, 13, 24, 26, 13, 37, 0, 45, -1, 45).grown(3)
		return field.without(stroke(12, 0, -10, 20, 6)).mirrored()
	case Skull:
		head := union(circle(0, -8, 41), polygon(-20, 20, 20, 20, 20, 42, -20, 42).grown(6))
		nose := polygon(0, 10, 5, 20, -5, 20).grown(1)
		return head.without(circle(18, -3, 12), nose, stroke(5, 9, 35, 9, 50)).mirrored()
	case Spring:
		coil := stroke(10, 24, -40, -24, -24, 24, -8, -24, 8, 24, 24, -24, 40)
		return union(coil, stroke(12, -34, -42, 34, -42), stroke(12, -34, 42, 34, 42))
	case Flag:
		square := func(x, y float64) shape { return polygon(x, y, x+19, y, x+19, y+16, x, y+16) }
		cloth := polygon(-32, -44, 44, -44, 44, 14, -32, 14).grown(1)
		holes := []shape{square(-20, -39), square(18, -39), square(-1, -23), square(-20, -7), square(18, -7)}
		return union(cloth.without(holes...), stroke(10, -34, -42, -34, 44))
	case Star:
		return polygon(0, -45, 14, -14, 0, 8, -14, -14).grown(3).repeated(5)
	case Person:
		return union(circle(0, -22, 24), circle(0, 50, 42).without(stroke(100, -50, 100, 50, 100)))
	case House:
		walls := polygon(0, -36, 44, 4, 30, 4, 30, 47, -30, 47, -30, 4, -44, 4).grown(3)
		return walls.without(stroke(20, 0, 24, 0, 60))
	}
	return union()
}
