package spheres

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"turnkeeper/games/draw"
	"turnkeeper/games/spheres/internal/adviser"
)

const (
	chartHeight  = 210 // unless the golden line leaves less
	chartHeading = 44
	chartAxis    = 92 // the width of the amounts
	chartFoot    = 28 // the height of the turns' numbers
	prizeColumn  = 56
)

// drawChart gives each turn a bar in the picked seat's colour, as high as the
// expected prize. A white cap is what the adviser's pick would have added.
func (r review) drawChart(c *draw.Canvas, card image.Rectangle, money currency) {
	c.Fill(card, 12, draw.Panel)
	heading := "EXPECTED PRIZE BY TURN"
	if unit := draw.Name(money.unit(0), ""); unit != "" {
		heading += " (" + unit + ")"
	}
	c.Text(draw.Box(card.Min.X+12, card.Min.Y+6, 510, 30), heading, 22, draw.Left, draw.Gold)
	key := draw.Box(card.Max.X-212, card.Min.Y+7, 200, 28)
	width := c.Text(key, "cost of the pick", 20, draw.Right, draw.Mist)
	c.Fill(draw.Box(key.Max.X-width-28, key.Min.Y+8, 20, 12), 0, draw.White)

	plot := image.Rect(card.Min.X+chartAxis, card.Min.Y+chartHeading+4, card.Max.X-12, card.Max.Y-chartFoot)
	top := r.chartTop()
	level := func(w adviser.Worth) int { return plot.Max.Y - int((w*adviser.Worth(plot.Dy())+top/2)/top) }
	for _, w := range []adviser.Worth{0, top / 2, top} {
		c.Fill(draw.Box(plot.Min.X, level(w), plot.Dx(), 2), 0, draw.Slate)
		c.Text(draw.Box(card.Min.X+4, level(w)-12, chartAxis-12, 24), draw.Number(int(w/adviser.Whole), len("10,000")), 20, draw.Right, draw.Mist)
	}

	bar := func(left, width int, label string, kept, whole adviser.Worth, ink draw.Ink) {
		c.Fill(image.Rect(left+3, level(whole), left+width-3, level(kept)), 0, draw.White)
		c.Fill(image.Rect(left+3, level(kept), left+width-3, plot.Max.Y+2), 0, ink)
		c.Text(draw.Box(left, plot.Max.Y+2, width, chartFoot-4), label, 20, draw.Centre, draw.Mist)
	}
	pitch := (plot.Dx() - prizeColumn) / len(r.turns)
	for i, v := range r.turns {
		bar(plot.Min.X+i*pitch, pitch, strconv.Itoa(v.turn), v.picked, v.best, sectorOf(v.seat).ink())
	}
	bar(plot.Max.X-prizeColumn, prizeColumn, "won", r.prize, r.prize, draw.Gold)
}

// chartTop returns a round amount that no bar passes, and whose half is whole.
func (r review) chartTop() adviser.Worth {
	tallest := r.prize
	for _, v := range r.turns {
		tallest = max(tallest, v.best)
	}
	step := 2 * adviser.Whole
	for tallest > 50*step {
		step *= 10
	}
	return max((tallest+step-1)/step, 1) * step
}

// chartAlt gives every fourth turn, since twenty long amounts would not fit.
func (r review) chartAlt(money currency) string {
	var turns []string
	for i := 0; i < len(r.turns); i += 4 {
		turns = append(turns, fmt.Sprintf("%s on turn %d", money.spellWorth(r.turns[i].picked), r.turns[i].turn))
	}
	return fmt.Sprintf("A bar chart has the expected prize after each pick: %s; and %s won.", strings.Join(turns, "; "), money.spellWorth(r.prize))
}
