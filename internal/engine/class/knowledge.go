package class

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
)

// A State is how well a pupil knows a word.
type State string

// The states.
const (
	NotMet State = "not_met"
	Met    State = "met"
	// Shaky is a word that was missed, and has not become known since.
	Shaky State = "shaky"
	// Known is a word that was spelt right, with no help, on two days, and not misspelt or given up since.
	Known State = "known"
)

// Gaps are the days after which a missed word comes back, each time that it has been right when it was due.
var Gaps = [...]Day{1, 2, 4, 8, 16}

const (
	daysToKnow = 2
	// stuckAfter is so many misses of one word in a row.
	stuckAfter       = 3
	keptMisspellings = 4
)

// keyOf names a word in any list. Capitals do not count in spelling either.
func keyOf(word string) string { return strings.ToLower(word) }

// knowledge is what a pupil's results say of one word. Its JSON is a stored format.
type knowledge struct {
	// Text is the word as it is written, if that is not its key.
	Text string `json:"text,omitempty"`
	// Lang is that of the list in which it was last played or spelt.
	Lang  string `json:"lang,omitempty"`
	First Day    `json:"first"`
	// Did has when it was last done in each of [record.Activities].
	Did [len(record.Activities)]match.Millis `json:"did"`
	// Days counts those on which it was right with no help. RightOn is the last of them.
	Days    int  `json:"days,omitempty"`
	RightOn Day  `json:"right_on,omitempty"`
	Shaky   bool `json:"shaky,omitempty"`
	// Reported says that its state rests on a result code.
	Reported bool `json:"reported,omitempty"`
	// Misses counts them all, and Failing those since it was last spelt right.
	Misses   int      `json:"misses,omitempty"`
	Failing  int      `json:"failing,omitempty"`
	Misspelt []string `json:"misspelt,omitempty"`
	// Due is when it comes back, if it does, and Box how many of the gaps it has been given.
	Due Day `json:"due,omitempty"`
	Box int `json:"box,omitempty"`
	// Source is kept only while the word is to come back.
	Source record.Source `json:"source,omitzero"`
}

func (k knowledge) state() State {
	switch {
	case k.First == 0:
		return NotMet
	case k.Days >= daysToKnow:
		return Known
	case k.Shaky:
		return Shaky
	}
	return Met
}

func (k knowledge) isStuck() bool { return k.state() == Shaky && k.Failing >= stuckAfter }

// A Word is one as it is written, and its language if that is known.
type Word struct{ Text, Lang string }

func (k knowledge) word(key string) string { return cmp.Or(k.Text, key) }

// did returns when the word was last done in an activity, or 0.
func (k knowledge) did(activity record.Activity) match.Millis {
	return k.Did[slices.Index(record.Activities[:], activity)]
}

// after returns the knowledge with one more result, from a day.
func (k knowledge) after(a record.Arrival, day Day) knowledge {
	before := k.state()
	k.First = cmp.Or(k.First, day)
	k.Lang = cmp.Or(a.Source.Lang, k.Lang)
	k.Text = a.Word
	if a.Word == keyOf(a.Word) {
		k.Text = ""
	}
	isSpelling := a.Activity == record.Spelling
	isWholeWordGuess := a.Answer != "" && !isSpelling
	if !a.Excused && !isWholeWordGuess {
		k.Did[slices.Index(record.Activities[:], a.Activity)] = max(a.At, k.did(a.Activity))
	}
	switch {
	case a.Reported != "" && (a.Verdict == record.Wrong || a.Verdict == record.Unsolved):
		k.noteMiss(day)
	case a.Reported != "": // anyone can forge a success
	case isSpelling && a.Verdict == record.Right:
		k.noteRight(day, a.Helped)
	case isSpelling && a.Misses > 0:
		k.noteMiss(day)
		k.noteMisspelling(a.Answer)
	case a.Verdict == record.Unsolved && !a.Excused:
		k.noteMiss(day)
	}
	k.noteWitness(a, before)
	switch {
	case k.Due == 0:
		k.Source = record.Source{}
	case a.Source.List != "" || k.Source.List == "" && a.Source != record.Source{}:
		k.Source = a.Source
	}
	return k
}

// noteWitness keeps track of whether only a result code speaks for the state, which was another before this result.
func (k *knowledge) noteWitness(a record.Arrival, before State) {
	isMiss := a.Verdict == record.Wrong || a.Verdict == record.Unsolved
	switch {
	case a.Reported != "":
		k.Reported = k.Reported || k.state() != before
	case isMiss || k.state() != Shaky:
		k.Reported = false
	}
}

func (k *knowledge) noteMiss(day Day) {
	k.Misses++
	k.Failing++
	k.Shaky = true
	k.Due, k.Box = day, 0
}

// noteMisspelling undoes what was known, also for a word that was given up. A lost board or a clock that ran out does not.
func (k *knowledge) noteMisspelling(answer string) {
	k.Days, k.RightOn = 0, 0
	if answer == "" {
		return
	}
	all := slices.DeleteFunc(slices.Clone(k.Misspelt), func(other string) bool { return other == keyOf(answer) })
	all = append(all, keyOf(answer))
	k.Misspelt = all[max(0, len(all)-keptMisspellings):]
}

func (k *knowledge) noteRight(day Day, helped bool) {
	k.Failing = 0
	if !helped && day != k.RightOn {
		k.Days, k.RightOn = min(k.Days+1, daysToKnow), day
	}
	isKnown := k.Days == daysToKnow
	k.Shaky = k.Shaky && !isKnown
	wasMissed := k.Shaky || k.Box > 0 || k.Misses > 0 && k.Due != 0
	switch {
	case !wasMissed && isKnown:
		k.Due = 0
	case !wasMissed && (!helped || k.Due != 0):
		k.Due = day + 1 // for the second day that makes it known
	case k.Due == 0 || k.Due > day: // practice ahead of time widens no gap
	case k.Box < len(Gaps):
		k.Due = day + Gaps[k.Box]
		k.Box++
	default:
		k.Due, k.Box, k.Shaky = 0, 0, false
	}
}

// Counts are of words, or of pupils, by state.
type Counts struct {
	Met   int `json:"met"`
	Shaky int `json:"shaky"`
	Known int `json:"known"`
}

func (c *Counts) add(state State, n int) {
	switch state {
	case Met:
		c.Met += n
	case Shaky:
		c.Shaky += n
	case Known:
		c.Known += n
	case NotMet:
	}
}

func (c Counts) plus(other Counts) Counts {
	return Counts{c.Met + other.Met, c.Shaky + other.Shaky, c.Known + other.Known}
}
