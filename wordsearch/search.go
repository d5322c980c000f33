package wordsearch

import "sync"

// Budgets count work in units of about a cell looked at.
const (
	fullBudget  = 1_800_000_000
	quickBudget = 15_000_000
	// wordBudget, for each word, is the length of one try. A placer that has
	// not succeeded by then is less likely to than a fresh one.
	wordBudget = 700_000
	// lanes is how many tries run at once. It is fixed, so that the number
	// of cores cannot change the result.
	lanes = 2
)

// A try is one placer's run.
type try struct {
	*placer
	best     []spot // the most words that it held at once
	complete bool
}

// search returns the first try that completes, or else the one that came closest.
func (j *job) search(first *placer, budget int) try {
	budget = first.limit(budget)
	length := min(budget, max(quickBudget, wordBudget*len(j.words)))
	closest := first.run(length)
	for n := 1; n*length < budget && !closest.complete && j.ctx.Err() == nil; n += lanes {
		if j.Progress != nil {
			j.Progress(first.rows, first.columns, n*length/(budget/100))
		}
		var tries [lanes]try
		var running sync.WaitGroup
		for lane := range tries {
			running.Go(func() { tries[lane] = newPlacer(j, first.rows, first.columns, n+lane).run(length) })
		}
		running.Wait()
		for _, t := range tries {
			if !closest.complete && (t.complete || t.placed() > closest.placed()) {
				closest = t
			}
		}
	}
	return closest
}

func (t try) placed() (n int) {
	for _, s := range t.best {
		if s.taken() {
			n++
		}
	}
	return n
}

// limit cuts the budget where more would not help: on a small or an overfull board.
func (p *placer) limit(budget int) int {
	if need := p.letterCount + len(p.message); len(p.open) > 36 && need*100 > len(p.open)*140 {
		budget = min(budget, quickBudget*4)
	}
	return min(budget, len(p.open)*len(p.open)*100_000+100_000)
}
