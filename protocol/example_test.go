package protocol_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/hangman/hangman/protocol"
)

func ExampleError() {
	refusal := new(protocol.Error)
	if err := json.Unmarshal([]byte(`{"status":409,"code":"not_your_turn","detail":"it is not your turn"}`), refusal); err != nil {
		log.Fatal(err)
	}
	fmt.Println(refusal, errors.Is(refusal, protocol.ErrNotYourTurn))
	// Output: it is not your turn true
}
