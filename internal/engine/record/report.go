package record

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
)

// A Report is a [protocol.Report] before its names are put into words. Its rows take the place of Players and Teams.
type Report struct {
	protocol.Report
	PlayerRows, TeamRows []Row
	// Activity is left to whoever has the match's settings, since its outcomes do not say.
	Activity protocol.Activity
}

// A Row is one player's or team's result. Team is the zero Name unless it is a player's in a team.
type Row struct {
	protocol.PlayerResult
	Who, Team match.Name
}

// Sum makes a report of a match's outcomes. For a match that is under way, standing has the sides as they are now.
func Sum(outcomes []match.Outcome, standing []match.SideOutcome) Report {
	r := protocol.Report{Words: []protocol.WordResult{}, Missed: []hangman.Entry{}, Letters: sumLetters(outcomes)}
	table := newTable(len(outcomes))
	missed := map[string]bool{}
	for i, o := range outcomes {
		r.Words = append(r.Words, protocol.WordResult{Word: o.Word, Tried: o.Tried, Solved: o.Solved})
		if o.Solved < o.Tried && !missed[o.Word] {
			missed[o.Word] = true
			r.Missed = append(r.Missed, o.Entry)
		}
		table.update(o.Sides)
		r.NativeLetters = r.NativeLetters || o.NativeLetters
		table.mark(i, o.Sides)
	}
	table.update(standing)
	r.Misspellings = sumMisspellings(outcomes)
	players, teams := table.rows()
	return Report{Report: r, PlayerRows: players, TeamRows: teams}
}

// sumLetters returns every letter that gave trouble, the commonest first.
func sumLetters(outcomes []match.Outcome) []protocol.LetterResult {
	byLetter := map[string]protocol.LetterResult{}
	add := func(letter string, unfound, wrong int) {
		sum := byLetter[letter]
		byLetter[letter] = protocol.LetterResult{Letter: letter, Unfound: sum.Unfound + unfound, Wrong: sum.Wrong + wrong}
	}
	for _, o := range outcomes {
		for letter, n := range o.Unfound {
			add(letter, n, 0)
		}
		for letter, n := range o.Wrong {
			add(letter, 0, n)
		}
	}
	letters := slices.AppendSeq([]protocol.LetterResult{}, maps.Values(byLetter))
	slices.SortFunc(letters, func(a, b protocol.LetterResult) int {
		return cmp.Or(b.Unfound+b.Wrong-a.Unfound-a.Wrong, b.Wrong-a.Wrong, cmp.Compare(a.Letter, b.Letter))
	})
	return letters
}

// sumMisspellings returns each word's wrong answers, the commonest first, or nil if there are none.
func sumMisspellings(outcomes []match.Outcome) map[string][]protocol.Misspelling {
	all := map[string][]protocol.Misspelling{}
	for _, o := range outcomes {
		for answer, count := range o.Misspelt {
			i := slices.IndexFunc(all[o.Word], func(m protocol.Misspelling) bool { return m.Answer == answer })
			if i < 0 {
				all[o.Word] = append(all[o.Word], protocol.Misspelling{Answer: answer, Count: count})
			} else {
				all[o.Word][i].Count += count
			}
		}
	}
	if len(all) == 0 {
		return nil
	}
	for _, answers := range all {
		slices.SortFunc(answers, func(a, b protocol.Misspelling) int {
			return cmp.Or(b.Count-a.Count, cmp.Compare(a.Answer, b.Answer))
		})
	}
	return all
}
