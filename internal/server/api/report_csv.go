package api

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// asCSV returns a handler that finds a report and sends a table of it.
// Programs read that format, so it is the same in every language.
func asCSV[In any](
	find func(context.Context, desk.Key, *In) (record.Report, error),
	table func(protocol.Report, protocol.Activity) [][]string,
) func(context.Context, desk.Key, *In) (*download, error) {
	return func(ctx context.Context, key desk.Key, in *In) (*download, error) {
		report, err := find(ctx, key, in)
		rows := table(describe.Report(report, message.English), report.Activity)
		return &download{ContentType: "text/csv; charset=utf-8", Body: usertext.CSV(rows)}, err
	}
}

// playerRows has a row for each player, with a column for each word. A team with
// members has a row of its own after the players, with no name, and theirs hold only their own guesses.
func playerRows(r protocol.Report, activity protocol.Activity) [][]string {
	if activity == protocol.ActivitySpelling {
		return spellingRows(r)
	}
	head := []string{"Name", "Team", "Place", "Score", "Right guesses", "Wrong guesses"}
	for _, w := range r.Words {
		head = append(head, "Misses on "+w.Word)
	}
	rows := [][]string{head}
	for _, p := range r.Players {
		rows = append(rows, resultRow(p))
	}
	for _, team := range r.Teams {
		hasOwnMisses := func(p protocol.PlayerResult) bool { return p.Team == team.Name && p.OwnMisses != nil }
		if slices.ContainsFunc(r.Players, hasOwnMisses) {
			team.Name, team.Team = "", team.Name
			rows = append(rows, resultRow(team))
		}
	}
	return rows
}

func resultRow(p protocol.PlayerResult) []string {
	row := []string{p.Name, p.Team}
	for _, number := range []int{p.Rank, p.Score, p.Right, p.Wrong} {
		row = append(row, strconv.Itoa(number))
	}
	for word, mark := range p.Marks {
		switch {
		case mark == protocol.MarkNotPlayed:
			row = append(row, "")
		case p.OwnMisses != nil:
			row = append(row, strconv.Itoa(p.OwnMisses[word]))
		case mark == protocol.MarkUnsolved:
			row = append(row, "not solved")
		default:
			row = append(row, strconv.Itoa(int(mark)))
		}
	}
	return row
}

// spellingRows has a row for each player, with a column for each word, and a last row of each word's misspellings.
func spellingRows(r protocol.Report) [][]string {
	head := []string{"Name", "Place", "Score", "Words right", "Words wrong"}
	last := []string{"Misspellings", "", "", "", ""}
	listed := map[string]bool{} // a word that was asked for twice has one list
	for _, w := range r.Words {
		head = append(head, "Spelling of "+w.Word)
		var answers []string
		if !listed[w.Word] {
			for _, m := range r.Misspellings[w.Word] {
				answers = append(answers, fmt.Sprintf("%s (%d)", m.Answer, m.Count))
			}
		}
		listed[w.Word] = true
		last = append(last, strings.Join(answers, "; "))
	}
	rows := [][]string{head}
	for _, p := range r.Players {
		rows = append(rows, spellerRow(p))
	}
	return append(rows, last)
}

func spellerRow(p protocol.PlayerResult) []string {
	var right, wrong int
	marks := make([]string, len(p.Marks))
	for word, mark := range p.Marks {
		if mark == protocol.MarkUnsolved {
			marks[word] = "wrong"
			wrong++
		} else if mark != protocol.MarkNotPlayed {
			marks[word] = "right"
			right++
		}
	}
	row := []string{p.Name}
	for _, number := range []int{p.Rank, p.Score, right, wrong} {
		row = append(row, strconv.Itoa(number))
	}
	return append(row, marks...)
}

func letterRows(r protocol.Report, _ protocol.Activity) [][]string {
	rows := [][]string{{"Letter", "Wrong guesses", "Not found"}}
	for _, letter := range r.Letters {
		rows = append(rows, []string{letter.Letter, strconv.Itoa(letter.Wrong), strconv.Itoa(letter.Unfound)})
	}
	return rows
}
