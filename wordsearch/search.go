package wordsearch

import "sync"

// Budgets count work in units of about a cell looked at.
const (
	quickBudget = 15_000_000
	fairBudget  = 1_500_000_000
	// fullBudget is spent only on a search that has come within a word of success.
	fullBudget int64 = 12_000_000_000
	// One try has a run of quickBudget for so many words. A placer that has
	// not succeeded by then is less likely to than a fresh one.
	wordsPerRun = 2
	// lanes is how many tries run at once. It is fixed, so that the number
	// of cores cannot change the result.
	lanes = 2
)

// A try is how far one placer has come.
type try struct {
	*placer
	best     []spot // the most words that it held at once
	complete bool
}

// search returns the first try that completes, or else the one that came closest. After a first stretch
// alone, the lanes go on side by side, and are compared after each [quickBudget] of work.
func (j *job) search(first *placer, budget int64) try {
	budget = first.limit(budget)
	closest := first.run(int(min(budget, quickBudget)))
	placers, started := [lanes]*placer{first}, 1
	for spent := int64(quickBudget); spent < budget && !closest.complete; spent += lanes * quickBudget {
		allowed := budget
		if closest.placed() != len(j.words)-1 {
			allowed = min(budget, fairBudget)
		}
		if j.ctx.Err() != nil || spent >= allowed {
			break
		}
		if j.Progress != nil {
			j.Progress(first.rows, first.columns, int(spent*100/allowed))
		}
		for lane, p := range placers {
			if p == nil || p.isSpent() {
				placers[lane] = newPlacer(j, first.rows, first.columns, started)
				started++
			}
		}
		for _, t := range runSideBySide(placers) {
			if !closest.complete && (t.complete || t.placed() > closest.placed()) {
				closest = t
			}
		}
	}
	return closest
}

func runSideBySide(placers [lanes]*placer) (tries [lanes]try) {
	var running sync.WaitGroup
	for lane, p := range placers {
		running.Go(func() { tries[lane] = p.run(quickBudget) })
	}
	running.Wait()
	return tries
}

// isSpent reports whether a fresh placer should take over. A strict one may have been asked the impossible.
func (p *placer) isSpent() bool {
	return p.runs >= len(p.words)/wordsPerRun || p.strict && len(p.pairs) > 0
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
func (p *placer) limit(budget int64) int64 {
	if need := p.letterCount + len(p.message); len(p.open) > 36 && need*100 > len(p.open)*140 {
		budget = min(budget, quickBudget*4)
	}
	cells := int64(len(p.open))
	return min(budget, cells*cells*100_000+100_000)
}
