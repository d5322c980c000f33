package protocol

import (
	"time"

	"github.com/hangman/hangman"
)

// A Match is the record of one match of a room.
type Match struct {
	ID       string    `json:"id"`
	Code     string    `json:"code" doc:"Of the room that it was played in"`
	Title    string    `json:"title,omitempty"`
	Lang     string    `json:"lang,omitempty"`
	Settings Settings  `json:"settings"`
	Began    time.Time `json:"began"`
	Ended    time.Time `json:"ended" doc:"If it is not finished, when its latest word ended"`
	Finished bool      `json:"finished"`
	Report   Report    `json:"report"`
}

// A Report tells the host how the finished words of a match went.
type Report struct {
	Words   []WordResult   `json:"words" doc:"In the order played"`
	Letters []LetterResult `json:"letters" doc:"The commonest first"`
	Players []PlayerResult `json:"players" doc:"The best first"`
	Teams   []PlayerResult `json:"teams,omitempty" doc:"Each team's own result, the best first"`
	// Missed are the words that someone failed to solve.
	Missed        []hangman.Entry `json:"missed"`
	NativeLetters bool            `json:"native_letters,omitempty" doc:"The words were played with native letters"`
	// Misspellings is by word.
	Misspellings map[string][]Misspelling `json:"misspellings,omitempty" doc:"In spelling: each word's wrong answers, the commonest first"`
}

// A WordResult counts the boards on which a word was played.
type WordResult struct {
	Word   string `json:"word"`
	Tried  int    `json:"tried"`
	Solved int    `json:"solved"`
}

// A LetterResult counts a letter's troubles over all boards.
type LetterResult struct {
	Letter  string `json:"letter"`
	Unfound int    `json:"unfound" doc:"It was in a lost word, and was never guessed"`
	Wrong   int    `json:"wrong" doc:"It was guessed, and was not in the word"`
}

// A PlayerResult is one player's or team's match. A member of a team has the team's rank and
// score, and their own guesses. Their marks say whether the team solved each word that they were there for.
type PlayerResult struct {
	Name      string `json:"name"`
	Team      string `json:"team,omitempty"`
	Rank      int    `json:"rank"`
	Score     int    `json:"score"`
	Right     int    `json:"right" doc:"Guesses that hit"`
	Wrong     int    `json:"wrong"`
	Marks     []Mark `json:"marks" doc:"For each word: their own misses if it was solved, -1 if not, -2 if not played"`
	OwnMisses []int  `json:"own_misses,omitempty" doc:"For a member of a team: their misses on each word, solved or not"`
}

// A Mark is the misses with which a word was solved, or one of the constants.
type Mark int

// The marks of a word that was not solved.
const (
	MarkUnsolved  Mark = -1
	MarkNotPlayed Mark = -2
)
