package wordsearch_test

import (
	"context"
	"fmt"
	"log"

	"github.com/hangman/hangman/wordsearch"
)

func ExampleMake() {
	options := wordsearch.Options{Rows: 7, Columns: 12, Level: wordsearch.Easy, Seed: 1}
	p, err := wordsearch.Make(context.Background(), []string{"owl", "ice cream"}, options)
	if err != nil {
		log.Fatal(err)
	}
	for _, w := range p.Words {
		fmt.Println(w.Word, "takes", len(w.Cells()), "cells")
	}
	// Output:
	// owl takes 3 cells
	// ice cream takes 8 cells
}

func ExampleGrid_StrikeOut() {
	grid, err := wordsearch.ParseGrid("cow\naxe\nten")
	if err != nil {
		log.Fatal(err)
	}
	if place, ok := grid.FindInColumn(1, "Cat"); ok {
		fmt.Println(grid.StrikeOut(place))
	}
	// Output:
	// .ow
	// .xe
	// .en
}
