package protocol

import (
	"slices"

	"github.com/hangman/hangman"
)

// A View is all that one person may know of a room.
type View struct {
	Code        string   `json:"code"`
	Version     int64    `json:"version" doc:"Rises with every change, though not always by one; drop a view that is older than one you have"`
	Title       string   `json:"title,omitempty"`
	Lang        string   `json:"lang,omitempty"`
	RightToLeft bool     `json:"right_to_left,omitempty" doc:"The board reads from the right"`
	Settings    Settings `json:"settings"`
	Locked      bool     `json:"locked,omitempty"`
	Paused      bool     `json:"paused,omitempty"`
	ForClass    bool     `json:"for_class,omitempty" doc:"Only the pupils of one class may join, each with their own token"`
	// StrictAccents and NativeLetters are as in [Words].
	StrictAccents bool  `json:"strict_accents,omitempty"`
	NativeLetters bool  `json:"native_letters,omitempty"`
	Phase         Phase `json:"phase" doc:"lobby, waiting (for a secret), playing, between (words) or over"`
	Round         int   `json:"round" doc:"Names the word in an action; it goes on rising through rematches"`
	WordNumber    int   `json:"word_number" doc:"Counts the words of this match"`
	Again         bool  `json:"again,omitempty" doc:"The list was used up, and starts again with this word"`
	TimeLeftMS    int64 `json:"time_left_ms,omitempty" doc:"Milliseconds until the time is up or the next word starts"`

	You     You          `json:"you"`
	Actions []ActionType `json:"actions" doc:"What you may do now"`
	Board   *Board       `json:"board,omitempty"`
	Sides   []Side       `json:"sides" doc:"In a large room, all but the host get only the leaders and their own"`
	Players int          `json:"players"`
	Word    string       `json:"word,omitempty" doc:"Once the round has ended"`
	Reading string       `json:"reading,omitempty" doc:"How the word is said, once the round has ended"`
	Winners []string     `json:"winners,omitempty" doc:"Once the match has ended"`
	Setter  string       `json:"setter,omitempty" doc:"Where two take turns to set words: the other one, while it is their turn"`
	Refused []string     `json:"refused,omitempty" doc:"For the host: the latest nicknames that were taken for rude"`
	Removed []Player     `json:"removed,omitempty" doc:"For the host: those who may not come back"`

	News   string   `json:"news,omitempty" doc:"What just happened, in words"`
	Status string   `json:"status" doc:"What happens next, in words"`
	Facts  []string `json:"facts,omitempty" doc:"The word's number, the goal and your score, in words"`
}

// Can reports whether an action is open to the viewer.
func (v View) Can(action ActionType) bool { return slices.Contains(v.Actions, action) }

// Own returns the viewer's side, or the zero Side.
func (v View) Own() Side {
	for _, side := range v.Sides {
		if side.Number == v.You.Side {
			return side
		}
	}
	return Side{}
}

// A Phase is what a room is doing.
type Phase string

// The phases.
const (
	PhaseLobby   Phase = "lobby"
	PhaseWaiting Phase = "waiting" // for a secret
	PhasePlaying Phase = "playing"
	PhaseBetween Phase = "between" // showing a finished word
	PhaseOver    Phase = "over"
)

// You is the viewer. A spectator is the zero value.
type You struct {
	ID      int    `json:"id,omitempty"`
	Name    string `json:"name,omitempty"`
	Side    int    `json:"side,omitempty"`
	Host    bool   `json:"host,omitempty"`
	SetWord bool   `json:"set_word,omitempty" doc:"You have a seat, but typed this word, and so cannot guess it"`
}

// A Board is a word as far as it is uncovered.
type Board struct {
	// Tally of a lost board keeps its blanks while others still play the word.
	hangman.Tally
	Lives   int      `json:"lives"`
	Misses  int      `json:"misses" doc:"Lives spent, and so the figure's stage"`
	Missed  []string `json:"missed" doc:"The wrong guesses, sorted"`
	Keys    []Key    `json:"keys,omitempty"`
	Hint    string   `json:"hint,omitempty"`
	Picture string   `json:"picture,omitempty" doc:"With the hint: an upload's path, or the emoji that the hint begins with"`
	Sound   string   `json:"sound,omitempty" doc:"With the hint: a recording's path"`
	Last    *Move    `json:"last,omitempty"`
	Spoken  string   `json:"spoken" doc:"The letters for a screen reader"`

	HintLang string   `json:"hint_lang,omitempty" doc:"With the hint: its language, if that is known"`
	NextHint NextHint `json:"next_hint,omitempty" enum:"clue,letter,voice" doc:"What asking for a hint would give, if anything"`
	Capitals bool     `json:"capitals,omitempty" doc:"The word is written all in capitals"`
	Late     bool     `json:"late,omitempty" doc:"You joined too late for this word, and begin with the next"`

	Spelling *Spelling `json:"spelling,omitempty" doc:"In that activity. The letters are then empty until the round has ended"`
}

// NextHint is what asking for a hint would give. With "" it would give nothing new.
type NextHint string

// The kinds of [NextHint].
const (
	NextHintClue   NextHint = "clue"
	NextHintLetter NextHint = "letter" // which costs a life
	NextHintVoice  NextHint = "voice"  // in spelling, the word for the device to say
)

// A Key is one key of the keyboard.
type Key struct {
	Key   string   `json:"key"`
	Upper string   `json:"upper"`
	State KeyState `json:"state,omitempty"`
	// Row and Column are set for a key that has a place in a table, as kana have.
	Row    int `json:"row,omitempty" doc:"Of a key that has a place in a table, from 1"`
	Column int `json:"column,omitempty" doc:"From 1 and from the left"`
}

// A KeyState is what is known of a key. That of an unused key is "".
type KeyState string

// The states of a key that cannot be used any more.
const (
	KeyHit    KeyState = "hit"
	KeyMiss   KeyState = "miss"
	KeySpared KeyState = "spared" // the host's help has taken it away
)

// A Move is the latest thing that happened on a board.
type Move struct {
	Side   int    `json:"side,omitempty"`
	Name   string `json:"name,omitempty"`
	Guess  string `json:"guess,omitempty"`
	Result Result `json:"result"`
}

// A Result is what came of a [Move].
type Result string

// The results.
const (
	ResultFound    Result = "found"
	ResultMissed   Result = "missed"
	ResultRepeated Result = "repeated"
	ResultBought   Result = "bought" // a letter for a life
	ResultHinted   Result = "hinted"
	ResultResigned Result = "resigned"
	ResultTimedOut Result = "timed_out"
	ResultPassed   Result = "passed" // the side was away
	ResultSkipped  Result = "skipped"
)

// A Side is a player or a team.
type Side struct {
	Number  int      `json:"number" doc:"From 1"`
	Name    string   `json:"name"`
	Players []Player `json:"players"`
	Score   int      `json:"score"`
	Rank    int      `json:"rank"`
	Won     int      `json:"won,omitempty"`
	Lost    int      `json:"lost,omitempty"`
	Streak  int      `json:"streak,omitempty"`
	Turn    bool     `json:"turn,omitempty"`
	Note    string   `json:"note,omitempty" doc:"How it stands, in words"`
	// Progress is set where each side has a board of its own.
	Progress *Progress `json:"progress,omitempty"`
}

// A Player is a member of a side.
type Player struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	Away bool   `json:"away,omitempty"`
	Bot  bool   `json:"bot,omitempty"`
	Help Help   `json:"help,omitzero" required:"false" doc:"Only the host is told"`
}

// Progress tells how a private board stands.
type Progress struct {
	Found   int      `json:"found"`
	Of      int      `json:"of"`
	Misses  int      `json:"misses"`
	Done    bool     `json:"done,omitempty"`
	Solved  bool     `json:"solved,omitempty"`
	Guesses []string `json:"guesses,omitempty" doc:"Once the round has ended"`
}
