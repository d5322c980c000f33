package wordlist

import "testing"

// A file that reaches this limit would take seconds to read.
func TestATableRefusesACellTooMany(t *testing.T) {
	full := &table{cells: maxCells}
	err := full.add("cat")
	if err == nil || err.Error() != "the table has too many cells; keep only the words and hints" {
		t.Errorf("got %v", err)
	}
}
