package homework

import (
	"testing"

	"github.com/hangman/hangman/internal/engine/class"
)

func TestATypedNameMeansOnePupilOrNone(t *testing.T) {
	var pupils []class.Pupil
	for _, name := range []string{"Maria", "Maria G.", "Sam Jones", "D'Arcy", "Anne-Marie", "Leo K", "Leo M", "Zoë"} {
		pupils = append(pupils, class.Pupil{Name: name})
	}
	for typed, want := range map[string]string{
		"maria": "Maria", "Maria G": "Maria G.", "Maria Garcia": "", "Sam": "Sam Jones", "Sam J": "Sam Jones", "Sam Smith": "",
		"D’Arcy": "D'Arcy", "anne marie": "Anne-Marie", "Leo": "", "Zoe Okafor": "Zoë", "Zo": "", "...": "",
	} {
		var got string
		if p := pupilNamed(pupils, typed); p != nil {
			got = p.Name
		}
		if got != want {
			t.Errorf("%q means %q, want %q", typed, got, want)
		}
	}
}
