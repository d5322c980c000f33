package class

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

const (
	// maxColumns is more words than a school year has.
	maxColumns     = 2000
	hardestWords   = 5
	commonSlips    = 3
	chartedWeeks   = 53
	mostShakyWords = 20
)

// A Scope chooses a grid's words: a list's, or else those that the class was set or first met between two dates.
type Scope struct {
	ListName
	From string `query:"from" doc:"The first day of a term, as 2031-03-04"`
	To   string `query:"to" doc:"Its last day"`
}

// A Grid is who knows which word today.
type Grid struct {
	Title   string   `json:"title,omitempty" doc:"The list's"`
	Words   []Column `json:"words"`
	Pupils  []Row    `json:"pupils"`
	Hardest []int    `json:"hardest" doc:"The indexes of the words that are shaky for the most pupils"`
	Weeks   []Week   `json:"weeks" doc:"Of all the class's words, for up to a year"`
}

// A Column is how the class stands with one word.
type Column struct {
	Word string `json:"word"`
	Lang string `json:"lang,omitempty" doc:"The word's language, if that is known"`
	Counts
	Misses       int                    `json:"misses"`
	Misspellings []protocol.Misspelling `json:"misspellings,omitempty" doc:"The commonest, counted by pupils"`

	// isAsked says that it is shaky for someone, and has not been taken out of its list.
	isAsked bool
}

// A Row is how one pupil stands with the words.
type Row struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Counts
	States   []State `json:"states" enum:"not_met,met,shaky,known" doc:"One for each word"`
	Stuck    []int   `json:"stuck,omitempty" doc:"The indexes of the words that they have missed three times running"`
	Reported []int   `json:"reported,omitempty" doc:"The indexes of the words whose state rests on a result code"`
}

// A Week has the class's counts at its end, summed over the pupils.
type Week struct {
	Monday string `json:"monday"`
	Counts
}

// Grid returns the grid of a scope.
func (r *Reading) Grid(scope Scope) (Grid, error) {
	title, words, err := r.wordsIn(scope)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{Title: title, Words: make([]Column, len(words)), Pupils: make([]Row, len(r.Pupils)), Weeks: r.weeks()}
	for i, p := range r.Pupils {
		g.Pupils[i] = Row{ID: p.ID, Name: p.Name, States: make([]State, len(words))}
	}
	for at, word := range words {
		column, key, slips := &g.Words[at], keyOf(word.Text), map[string]int{}
		for i := range g.Pupils {
			k, row := r.diaries[i].words()[key], &g.Pupils[i]
			row.States[at] = k.state()
			row.add(k.state(), 1)
			if k.Reported {
				row.Reported = append(row.Reported, at)
			}
			if k.state() == Shaky {
				q, err := r.question(scope, key, k)
				if err != nil {
					return Grid{}, err
				}
				column.isAsked = column.isAsked || q != nil
				if q != nil && k.isStuck() {
					row.Stuck = append(row.Stuck, at)
				}
			}
			column.add(k.state(), 1)
			column.Misses += k.Misses
			for _, slip := range k.Misspelt {
				slips[slip]++
			}
		}
		column.Word, column.Lang, column.Misspellings = word.Text, word.Lang, commonest(slips)
	}
	shaky := g.shakyColumns()
	g.Hardest = shaky[:min(hardestWords, len(shaky))]
	return g, nil
}

func commonest(counts map[string]int) (slips []protocol.Misspelling) {
	for _, answer := range slices.Sorted(maps.Keys(counts)) {
		slips = append(slips, protocol.Misspelling{Answer: answer, Count: counts[answer]})
	}
	slices.SortStableFunc(slips, func(a, b protocol.Misspelling) int { return b.Count - a.Count })
	return slips[:min(commonSlips, len(slips))]
}

// shakyColumns returns the indexes of the words that are shaky for someone, the hardest first.
func (g Grid) shakyColumns() []int {
	shaky := []int{}
	for at, column := range g.Words {
		if column.isAsked {
			shaky = append(shaky, at)
		}
	}
	slices.SortStableFunc(shaky, func(a, b int) int {
		return cmp.Or(g.Words[b].Shaky-g.Words[a].Shaky, g.Words[b].Misses-g.Words[a].Misses)
	})
	return shaky
}

func (r *Reading) wordsIn(scope Scope) (title string, words []Word, err error) {
	if scope.ListName == (ListName{}) {
		words, err = r.wordsOfTerm(scope)
	} else {
		title, words, err = r.wordsOfList(scope.ListName)
	}
	if len(words) > maxColumns {
		return "", nil, refusal.Invalid("class.many_words", "n", len(words), "most", maxColumns)
	}
	return title, words, err
}

func (r *Reading) wordsOfList(name ListName) (title string, words []Word, _ error) {
	l, err := r.lists.get(name)
	if err != nil {
		return "", nil, err
	}
	for _, entry := range l.Entries {
		words = append(words, Word{entry.Word, l.Lang})
	}
	return l.Title, words, nil
}

// A debut is when a class was first set a word, or first met it. Order keeps a list's words together.
type debut struct {
	word  Word
	day   Day
	order int
}

func (r *Reading) wordsOfTerm(scope Scope) (words []Word, _ error) {
	from, fromErr := ParseDay(scope.From)
	to, toErr := ParseDay(scope.To)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return nil, err
	}
	if to != 0 && to < from {
		return nil, refusal.Invalid("class.term_backwards")
	}
	inTerm := func(day Day) bool { return day >= from && (to == 0 || day <= to) }
	debuts := r.firstMeetings()
	maps.DeleteFunc(debuts, func(_ string, d debut) bool { return !inTerm(d.day) })
	order := 0
	for _, a := range r.Assignments {
		l, err := r.lists.find(a.ListName)
		if err != nil {
			return nil, err
		}
		if l == nil || !inTerm(r.dayAt(a.Made)) {
			continue
		}
		for _, entry := range l.Entries {
			order++
			if debuts[keyOf(entry.Word)].order == 0 {
				debuts[keyOf(entry.Word)] = debut{Word{entry.Word, l.Lang}, r.dayAt(a.Made), order}
			}
		}
	}
	inOrder := func(a, b debut) int {
		return cmp.Or(int(a.day-b.day), a.order-b.order, cmp.Compare(a.word.Text, b.word.Text))
	}
	for _, d := range slices.SortedFunc(maps.Values(debuts), inOrder) {
		words = append(words, d.word)
	}
	return words, nil
}

// firstMeetings returns when each word was first met by any pupil, by its key.
func (r *Reading) firstMeetings() map[string]debut {
	debuts := map[string]debut{}
	for _, d := range r.diaries {
		for key, k := range d.words() {
			earlier, met := debuts[key]
			if !met || k.First < earlier.day {
				debuts[key] = debut{word: Word{k.word(key), k.Lang}, day: k.First}
			}
		}
	}
	return debuts
}

func (r *Reading) weeks() []Week {
	changes := map[Day]Counts{}
	last := r.Today.monday()
	earliest, first := last-7*(chartedWeeks-1), last+1
	for _, d := range r.diaries {
		for monday, change := range cmp.Or(d, emptyDiary).Weeks {
			monday = min(max(monday, earliest), last)
			changes[monday] = changes[monday].plus(change)
			first = min(first, monday)
		}
	}
	weeks := []Week{}
	var total Counts
	for monday := first; monday <= last; monday += 7 {
		total = total.plus(changes[monday])
		weeks = append(weeks, Week{monday.String(), total})
	}
	return weeks
}

// Shaky returns the words of a scope that are shaky for the most pupils, and then each pupil's own.
func (r *Reading) Shaky(scope Scope) (class Words, own []Words, _ error) {
	g, err := r.Grid(scope)
	if err != nil {
		return Words{}, nil, err
	}
	var ofClass []question
	ofPupils := make([][]question, len(r.Pupils))
	for _, at := range g.shakyColumns() {
		key, isListed := keyOf(g.Words[at].Word), false
		for i, row := range g.Pupils {
			if row.States[at] != Shaky {
				continue
			}
			q, err := r.question(scope, key, r.diaries[i].Words[key])
			if err != nil {
				return Words{}, nil, err
			}
			if q == nil {
				continue
			}
			ofPupils[i] = append(ofPupils[i], *q)
			if !isListed {
				ofClass, isListed = append(ofClass, *q), true
			}
		}
	}
	for _, questions := range ofPupils {
		own = append(own, inOneLanguage(questions, mostShakyWords))
	}
	return inOneLanguage(ofClass, mostShakyWords), own, nil
}

// question is [shelf.question], but for a scope of one list it takes that list's entry.
func (r *Reading) question(scope Scope, key string, k knowledge) (*question, error) {
	l := r.lists.found[scope.ListName]
	if l == nil {
		return r.lists.question(key, k)
	}
	return l.question(key), nil
}
