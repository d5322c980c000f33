package protocol

// A Review judges each guess of a finished word.
type Review struct {
	Steps []Step     `json:"steps"`
	Rows  [][]string `json:"rows,omitempty" doc:"The steps as a table in words, with the headings first"`
}

// A Step is one guess. A chance is the share of the words left that the best play would have won.
type Step struct {
	Guess      string  `json:"guess"`
	Hit        bool    `json:"hit"`
	Words      int     `json:"words" doc:"How many still fitted before it"`
	Chance     float64 `json:"chance"`
	Best       string  `json:"best"`
	BestChance float64 `json:"best_chance"`
	Verdict    string  `json:"verdict" doc:"How good it was, in words"`
	Name       string  `json:"name,omitempty" doc:"Whose guess it was"`
	Side       int     `json:"side,omitempty" doc:"On a shared board, the side that guessed"`
	Unjudged   bool    `json:"unjudged,omitempty" doc:"The solver does not know the word, so the figures say nothing"`
}
