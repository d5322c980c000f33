package andika

import (
	"bytes"
	"fmt"
	"testing"
)

func TestEachPartHasTwoWeights(t *testing.T) {
	parts := map[string][]bool{}
	for _, face := range Faces() {
		parts[face.Part] = append(parts[face.Part], face.Bold)
		if !bytes.HasPrefix(face.Data, []byte("wOF2")) {
			t.Errorf("%s is no WOFF2 file", face.Name)
		}
	}
	const want = "map[cyrillic:[false true] latin:[false true] latin-ext:[false true] vietnamese:[false true]]"
	if fmt.Sprint(parts) != want {
		t.Errorf("got %v", parts)
	}
}
