package protocol

// An Activity is what is done with each word. The zero value is hangman.
type Activity string

// ActivitySpelling shows a word's clue, and takes one typed answer from each player.
const ActivitySpelling Activity = "spelling"

// Spelling is what a [Board] has in that activity.
type Spelling struct {
	Keys []string `json:"keys,omitempty" doc:"Letters that a device's keyboard may lack"`
	Say  string   `json:"say,omitempty" doc:"The word, for the device's voice. Only someone who plays alone is given it"`
	// Reading is as secret as Say.
	Reading string `json:"reading,omitempty" doc:"Given with say, if the word has one. A Japanese voice says this"`
	Answer  string `json:"answer,omitempty" doc:"As it was typed"`
	// Letters is withheld while others still play the word.
	Letters []Compared `json:"letters,omitempty" doc:"The answer beside the word, once the round has ended"`
	Notes   []string   `json:"notes,omitempty" doc:"What differed, in words"`
}

// Compared is one place of an answer, beside the same place of the word.
type Compared struct {
	Typed  string `json:"typed,omitempty"`
	Wanted string `json:"wanted,omitempty"`
	Fault  Fault  `json:"fault,omitempty" enum:"accent,wrong,missing,extra"`
}

// A Fault is how a place of an answer differs from the word. That of a right one is "".
type Fault string

// The faults.
const (
	FaultAccent  Fault = "accent"
	FaultWrong   Fault = "wrong"
	FaultMissing Fault = "missing"
	FaultExtra   Fault = "extra"
)

// A Misspelling is a wrong answer, and how many gave it.
type Misspelling struct {
	Answer string `json:"answer"`
	Count  int    `json:"count"`
}
