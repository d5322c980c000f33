package rude_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/text/rude"
)

func TestNicknames(t *testing.T) {
	for want, names := range map[bool]string{
		true: "shit,SH1T,f u c k,f.u.c.k,fuuuuck,BigDick,xXbitchXx,a$$,Mr Poop,mierda",
		false: "Cassie,Hassan,Harshit,Dickens,Titus,Ana,Mick,Alla,Emma 7,Josh Itani,Zoë,Михаил," +
			"Pupil 69,Essex,Scunthorpe",
	} {
		for name := range strings.SplitSeq(names, ",") {
			if rude.Name(name, "es") != want {
				t.Errorf("%q: rude should be %v", name, want)
			}
		}
	}
}
