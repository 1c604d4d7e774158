package adviser

import (
	"math"
	"math/rand/v2"
	"testing"
)

func defaultStudio() Studio {
	return Studio{Sectors: [Sectors]Sector{
		{[]int{0, 2_000, 3_000, 4_000, 5_000, 7_500}, 8},
		{[]int{0, 1_500, 3_000, 5_000, 8_000, 15_000}, 6},
		{[]int{0, 1_000, 3_000, 7_500, 15_000, 30_000}, 4},
		{[]int{0, 1_000, 4_000, 10_000, 35_000, 100_000}, 2},
	}}
}

// smallStudio has seven seats, up to three golden spheres a sector, and steps of every size.
func smallStudio(r *rand.Rand) (s Studio) {
	seats := [Sectors]int{1, 1, 1, 1}
	for range 3 {
		seats[r.IntN(Sectors)]++
	}
	for c := range s.Sectors {
		ladder := []int{0}
		for rung := range seats[c] {
			ladder = append(ladder, ladder[rung]+100+r.IntN(100<<r.IntN(8)))
		}
		s.Sectors[c] = Sector{ladder, 1 + r.IntN(3)}
	}
	s.Target = r.IntN(targets)
	return s
}

func (w Worth) amount() float64 { return float64(w) / float64(Whole) }

func TestAgainstTheExactSolver(t *testing.T) {
	const studios = 16
	r, mean := rand.New(rand.NewPCG(1, 0)), 0.0
	for range studios {
		studio := smallStudio(r)
		s, advice := newSolver(studio), Advise(studio)
		best, played := s.best(s.first()), s.advised(s.first(), map[moment]float64{})
		if share := played / best; share < 0.98 || share > 1.00001 {
			t.Errorf("the adviser wins %.2f, and the best play %.2f, in %v", played, best, studio)
		}
		if said := advice.Worth[advice.Best].amount(); math.Abs(said/best-1) > 0.1 {
			t.Errorf("the adviser expects %.2f, and the best play wins %.2f, in %v", said, best, studio)
		}
		mean += played / best / studios
	}
	if t.Logf("the adviser wins %.2f%% of what the best play does", 100*mean); mean < 0.995 {
		t.Error("that is too little")
	}
}

// With one colour left no chance can change, so nothing is estimated.
func TestOneColourIsExact(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	for i := range 40 {
		studio := smallStudio(r)
		for c := range Sectors {
			if c != i%Sectors {
				studio.Sectors[c].Golden = 0
			}
		}
		s := newSolver(studio)
		for c, said := range Advise(studio).Worth {
			if exact := s.first().expect(c, s.best); math.Abs(said.amount()-exact) > 0.01 {
				t.Errorf("sector %d is worth %.2f, not %.2f, in %v", c, exact, said.amount(), studio)
			}
		}
	}
}

func TestTheLastSeat(t *testing.T) {
	got := Advise(Studio{Target: 1, Sectors: [Sectors]Sector{{[]int{40}, 1}, {[]int{7}, 0}, {[]int{100, 200}, 3}, {[]int{0}, 1}}})
	// Three spheres in five beat a 1, so the third sector is worth 160: (40 + 3 × 160) / 5.
	if want := (Advice{Best: 2, Worth: [Sectors]Worth{2: 104 * Whole}}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func largestStudio(scale int) (s Studio) {
	for c := range s.Sectors {
		s.Sectors[c] = Sector{[]int{0, scale, 2 * scale, 3 * scale, 4 * scale, 1000 * scale}, 30}
	}
	s.Sectors[0].Ladder = []int{0, 996 * scale, 997 * scale, 998 * scale, 999 * scale, 1000 * scale}
	return s
}

func TestTheLargestAmountsDoNotOverflow(t *testing.T) {
	const million = 1_000_000
	small, large := Advise(largestStudio(1)), Advise(largestStudio(million))
	for c, worth := range large.Worth {
		if math.Abs(worth.amount()/million-small.Worth[c].amount()) > 0.01 {
			t.Errorf("sector %d is worth %d, but %d with ladders a million times lower", c, worth, small.Worth[c])
		}
	}
}

// BenchmarkAdvise times a game's first decision, which is its longest.
func BenchmarkAdvise(b *testing.B) {
	for name, studio := range map[string]Studio{"default": defaultStudio(), "largest": largestStudio(1_000_000)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Advise(studio)
			}
		})
	}
}

// BenchmarkWorth measures the adviser on the default options. It plays games,
// and adds up what each pick loses by the exact solver, which leaves out nearly
// all the luck. The solver takes about 1 GB.
func BenchmarkWorth(b *testing.B) {
	s, r := newSolver(defaultStudio()), rand.New(rand.NewPCG(3, 0))
	var best, lost, squares float64
	for target := range targets {
		at := s.first()
		at.target = target
		best += s.best(at) / targets
	}
	for b.Loop() {
		at, loss := s.first(), 0.0
		for at.target = r.IntN(targets); !s.over(at); {
			c := Advise(s.studio(at)).Best
			loss += s.best(at) - at.expect(c, s.best)
			at = at.sample(c, r)
		}
		lost, squares = lost+loss, squares+loss*loss
	}
	n := float64(b.N)
	b.ReportMetric(best, "best-play")
	b.ReportMetric(best-lost/n, "adviser")
	b.ReportMetric(1.96*math.Sqrt((squares-lost*lost/n)/n/n), "margin")
}
