package homework

import (
	"context"
	"fmt"
	"slices"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/text/usertext"
)

const (
	// maxCodes is the most in one text.
	maxCodes = 500
	// maxSearched is how many of a desk's lists are looked at, the newest first, to name the one that a code is for.
	maxSearched = 200
)

// A Pile is a text with result codes for one list.
type Pile struct {
	class.ListName
	Text   string            `json:"text" maxLength:"1000000" doc:"Any text that holds codes, such as a copied chat"`
	Pupils map[string]string `json:"pupils,omitempty" doc:"The id of the pupil who is meant, by the run of a code's receipt"`
}

// A Fate is what became of a code.
type Fate string

// The fates.
const (
	Entered   Fate = "entered"
	Repeated  Fate = "repeated"
	Empty     Fate = "empty"
	Mistyped  Fate = "mistyped"
	OtherList Fate = "other_list"
	Later     Fate = "later"
	NoPupil   Fate = "no_pupil"
)

// A Receipt says what became of one code.
type Receipt struct {
	Code    string   `json:"code"`
	Fate    Fate     `json:"fate" enum:"entered,repeated,empty,mistyped,other_list,later,no_pupil"`
	Name    string   `json:"name,omitempty" doc:"As the pupil typed it"`
	Pupil   string   `json:"pupil,omitempty" doc:"The name in the class that it was taken for"`
	List    string   `json:"list,omitempty" doc:"The title of the other list, if the desk has it"`
	Run     string   `json:"run,omitempty" doc:"The same for all the codes of one pupil's one run through the list"`
	Before  string   `json:"before,omitempty" doc:"What stood in front of the code on its line"`
	Dropped []string `json:"dropped,omitempty" doc:"Its words that the list no longer has"`
}

// A collector enters one pile.
type collector struct {
	Pile
	desks    *desk.Service
	key      desk.Key
	class    *class.Class
	list     desk.Exported
	editions map[int]Edition
	// titles has those of the desk's lists by the tags of their editions, once one was needed.
	titles map[int]string
	// runs has those of the pile by the name in them. Two under one name may be two children's.
	runs map[string]map[string]bool
}

// Collect enters a pile's codes into a class's results, for its teacher. What was entered before is not entered again.
func Collect(ctx context.Context, desks *desk.Service, id string, key desk.Key, pile Pile) (_ []Receipt, err error) {
	c := collector{Pile: pile, desks: desks, key: key}
	c.class, err = desks.Classes.Open(id, key)
	if err != nil {
		return nil, err
	}
	c.list, err = desks.Exported(pile.ListName)
	if err != nil {
		return nil, err
	}
	c.editions = editionsOf(c.list)
	codes := FindCodes(pile.Text, maxCodes+1)
	if len(codes) > maxCodes {
		return nil, refusal.Invalid("export.many_codes", "most", maxCodes)
	}
	c.runs = map[string]map[string]bool{}
	for _, code := range codes {
		if name := plainName(code.Name); code.IsSound && c.editions[code.Tag] != nil {
			if c.runs[name] == nil {
				c.runs[name] = map[string]bool{}
			}
			c.runs[name][code.runID()] = true
		}
	}
	receipts := make([]Receipt, len(codes))
	for i, code := range codes {
		receipts[i], err = c.enter(ctx, code)
		if err != nil {
			return nil, err
		}
	}
	return receipts, nil
}

func editionsOf(list desk.Exported) map[int]Edition {
	editions := map[int]Edition{}
	for _, words := range append(slices.Clone(list.Editions), EditionOf(list.Entries)) {
		editions[Edition(words).Tag()] = words
	}
	return editions
}

func (c *collector) enter(ctx context.Context, code Code) (_ Receipt, err error) {
	r := Receipt{Code: usertext.Shorten(usertext.Tidy(code.Text), 200), Name: code.Name, Fate: Mistyped}
	if code.IsLater {
		r.Fate = Later
	}
	if !code.IsSound {
		return r, nil
	}
	edition := c.editions[code.Tag]
	marks, fits := code.Marks(len(edition))
	if edition == nil || !fits {
		r.Fate = OtherList
		r.List, err = c.titleOf(ctx, code.Tag)
		return r, err
	}
	r.Run, r.Before = code.runID(), code.Before
	pupil := c.pupilOf(code)
	if pupil == nil {
		r.Fate = NoPupil
		return r, nil
	}
	arrivals, dropped := c.arrivals(code, edition, marks)
	r.Dropped = dropped
	isNew, err := c.desks.Classes.Report(ctx, c.class, pupil.ID, arrivals)
	r.Pupil, r.Fate = pupil.Name, Repeated
	if isNew {
		r.Fate = Entered
	} else if len(arrivals) == 0 {
		r.Fate = Empty
	}
	return r, err
}

// verdicts has each activity's for a word that was done, and for one that was missed.
var verdicts = map[record.Activity][2]record.Verdict{
	record.Cards: {record.Seen}, record.Hangman: {record.Solved, record.Unsolved},
	record.WordSearch: {record.Spotted}, record.Spelling: {record.Right, record.Wrong},
}

func (c Code) runID() string { return fmt.Sprint(c.Tag, "-", c.Run) }

// arrivals drops the words that have been taken out of the list since it was exported.
func (c *collector) arrivals(code Code, edition Edition, marks []Mark) (all []record.Arrival, dropped []string) {
	listed := map[int]int{}
	for i, entry := range c.list.Entries {
		listed[edition.placeOf(entry.Word)] = i
	}
	for _, mark := range marks {
		i, isListed := listed[mark.Place]
		if !isListed {
			if !slices.Contains(dropped, edition[mark.Place]) {
				dropped = append(dropped, edition[mark.Place])
			}
			continue
		}
		entry, verdict := c.list.Entries[i], verdicts[mark.Activity][0]
		if mark.Missed {
			verdict = verdicts[mark.Activity][1]
		}
		result := record.Result{Word: entry.Word, Activity: mark.Activity, Verdict: verdict, Reported: code.runID()}
		all = append(all, record.Arrival{Result: result, Source: record.SourceOf(entry, c.Saved, c.list.Lang)})
	}
	return all, dropped
}

func (c *collector) titleOf(ctx context.Context, tag int) (string, error) {
	if c.titles != nil {
		return c.titles[tag], nil
	}
	c.titles = map[int]string{}
	var names []class.ListName
	for _, a := range c.class.Assignments {
		names = append(names, a.ListName)
	}
	if c.key.Desk != "" {
		things, err := c.desks.Things(ctx, c.key.Desk, desk.ListKind.Name)
		if err != nil {
			return "", err
		}
		for _, thing := range things[:min(len(things), maxSearched)] {
			names = append(names, class.ListName{Saved: thing.ID})
		}
	}
	for _, name := range names {
		list, _ := c.desks.Exported(name) // one that has gone has no title
		for other := range editionsOf(list) {
			c.titles[other] = list.Title
		}
	}
	return c.titles[tag], nil
}

// pupilOf returns the pupil whom the teacher chose for a code, or else the only one whom it can be from, or nil.
func (c *collector) pupilOf(code Code) *class.Pupil {
	if id := c.Pupils[code.runID()]; id != "" {
		return onlyOne(c.class.Pupils, func(p class.Pupil) bool { return p.ID == id })
	}
	if len(c.runs[plainName(code.Name)]) > 1 {
		return nil
	}
	return pupilNamed(c.class.Pupils, code.Name)
}
