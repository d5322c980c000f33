package wordsearch_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/wordsearch"
)

// places counts where two letters stand side by side, in any direction.
func places(g wordsearch.Grid, letters []string) (count int) {
	for i, row := range g {
		for j, letter := range row {
			for n := range 9 {
				neighbour := g.At(wordsearch.Cell{Row: i + n/3, Column: j + n%3})
				if n != 4 && letter == letters[0] && neighbour == letters[1] {
					count++
				}
			}
		}
	}
	return count
}

func TestAWordOfTwoCellsReadsOnce(t *testing.T) {
	for _, list := range []string{
		"学校 学生 老师 朋友 同学 校长 生日 中国 中文 电脑 电话 图书馆", "学校 老师", "학교 학생 사과 사자 친구 고양이 교실", "OX GO UP IT CAT HEN",
	} {
		words := strings.Fields(list)
		for seed := range int64(30) {
			p, err := wordsearch.Make(t.Context(), words, wordsearch.Options{Seed: seed + 1})
			if err != nil {
				t.Fatal(err)
			}
			for _, word := range words {
				letters := wordsearch.Letters(word)
				if len(letters) == 2 && places(p.Grid, letters) != 1 {
					t.Fatalf("%s reads %d times in\n%s", word, places(p.Grid, letters), p.Grid)
				}
			}
		}
	}
}

func TestWordsThatMustTouchAreStillPlaced(t *testing.T) {
	options := wordsearch.Options{Seed: 1, Rows: 2, Columns: 2, Level: wordsearch.Hard}
	if _, err := wordsearch.Make(t.Context(), []string{"学校", "学生", "校长"}, options); err != nil {
		t.Error(err)
	}
}
