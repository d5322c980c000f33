package record

import (
	"fmt"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/usertext"
)

// The stored kinds that rooms write for a class. A name begins with the pupil's id.
var (
	// Inbox has each result from the move that made it until package class enters it in the pupil's diary.
	Inbox = store.Owned[Arrival]{Kind: store.Kind{Name: "arrival"}}
	// Attendances say in which rooms' results a pupil's name stands.
	Attendances = store.Owned[Attendance]{Kind: store.Kind{Name: "attendance"}}
)

// An Activity is one way to work on a word.
type Activity string

// The activities, in the order of a week.
const (
	Cards      Activity = "cards"
	Hangman    Activity = "hangman"
	WordSearch Activity = "wordsearch"
	Spelling   Activity = "spelling"
)

// Activities has them all, in that order.
var Activities = [...]Activity{Cards, Hangman, WordSearch, Spelling}

// A Verdict is how a [Result] went.
type Verdict string

// The verdicts on a typed answer, on a board, on a card and on a word in a grid.
const (
	Right    Verdict = "right"
	Wrong    Verdict = "wrong"
	Solved   Verdict = "solved"
	Unsolved Verdict = "unsolved"
	Seen     Verdict = "seen"
	Spotted  Verdict = "found"
)

// A Result is one thing that a pupil did with a word. Its JSON is a stored format.
type Result struct {
	At       match.Millis `json:"at" doc:"In Unix milliseconds"`
	Word     string       `json:"word"`
	Activity Activity     `json:"activity" enum:"cards,hangman,wordsearch,spelling"`
	Verdict  Verdict      `json:"result" enum:"right,wrong,solved,unsolved,seen,found"`
	Answer   string       `json:"answer,omitempty" doc:"As it was typed"`
	Misses   int          `json:"misses,omitempty"`
	Helped   bool         `json:"hint,omitempty" doc:"The pupil took a hint or had help, or their device was given the word"`
	Excused  bool         `json:"excused,omitempty" doc:"The host cut the word short, or the board was shared"`
	Reported string       `json:"reported,omitempty" doc:"Set if it came in a result code, whose run it names. Its time is when that was entered"`
}

// A Source is what it takes to ask for a word again. Its JSON is a stored format.
type Source struct {
	// List is the id of the saved list that has the word, if one does. The list's own entry then counts.
	List string `json:"list,omitempty"`
	Lang string `json:"lang,omitempty"`
	// The rest is the word's entry.
	Hint     string `json:"hint,omitempty"`
	HintLang string `json:"hint_lang,omitempty"`
	Reading  string `json:"reading,omitempty"`
	Picture  string `json:"picture,omitempty"`
	Sound    string `json:"sound,omitempty"`
}

// SourceOf returns the source of an entry. List may be "".
func SourceOf(e hangman.Entry, list, lang string) Source {
	return Source{
		List: list, Lang: lang, Hint: e.Hint, HintLang: e.HintLang, Reading: e.Reading, Picture: e.Picture, Sound: e.Sound,
	}
}

// Entry returns a word as it was asked for.
func (s Source) Entry(word string) hangman.Entry {
	return hangman.Entry{Word: word, Hint: s.Hint, HintLang: s.HintLang, Reading: s.Reading, Picture: s.Picture, Sound: s.Sound}
}

// An Arrival is a result on its way to a pupil's diary. Its JSON is a stored format.
type Arrival struct {
	Result
	Source Source `json:"source"`
	// Round is set for a room in which others play too.
	Round Round `json:"round,omitzero"`
}

// A Round is one word in a room.
type Round struct {
	Code   string `json:"code"`
	Number int    `json:"number"`
}

// ResultOf returns the result that a deed is.
func ResultOf(d match.Deed, at match.Millis) Result {
	r := Result{
		At: at, Word: d.Word, Activity: Hangman, Misses: d.Misses, Helped: d.Helped, Excused: d.Excused,
		Answer: usertext.WithoutDirectionMarks(d.Answer),
	}
	if d.IsSpelling {
		r.Activity = Spelling
	}
	switch {
	case d.Answer != "" && d.Success:
		r.Verdict = Right
	case d.Answer != "":
		r.Verdict = Wrong
	case d.Success:
		r.Verdict = Solved
	default:
		r.Verdict = Unsolved
	}
	return r
}

// Put returns the effect of adding the arrival to a pupil's inbox. Room is the id of the
// room that it is from, and number tells it from that room's others.
func (a Arrival) Put(pupil, room string, number int, expires int64) store.Effect {
	return Inbox.Put(fmt.Sprintf("%s/%013d-%s-%09d/", pupil, a.At, room, number), a, expires)
}

// An Attendance is a pupil's seat in a room. Its JSON is a stored format.
type Attendance struct {
	Room  string `json:"room"`
	Code  string `json:"code"`
	Class string `json:"class"`
}

// Put returns the effect of noting the attendance of a pupil.
func (a Attendance) Put(pupil string, expires int64) store.Effect {
	return Attendances.Put(pupil+"/"+a.Room, a, expires)
}
