package figure_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/hangman/hangman/figure"
)

func Example() {
	f, err := figure.New("stick", map[string]float64{"BeamLength": 1.2})
	if err != nil {
		log.Fatal(err)
	}
	picture := f.Start()
	for part := range 3 {
		_ = picture.DrawBodyPart(part)
	}
	fmt.Println(strings.TrimSpace(picture.Text()))
	// Output:
	// ╭──────────╮
	//     │  ╱       │
	//     │        .---.
	//     │        (   )
	//     │      ╭───┤
	//     │      │   │
	//     │      │   │
	//     │          │
	//     │
	//     │
	//     │
	//  ───┴───────────────────
}
