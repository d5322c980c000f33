package record

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
)

// A table gathers everyone who took part in a match, with their latest totals and a mark for each word.
type table struct {
	words   int
	sides   map[int]*side   // by key
	members map[int]*member // by id
}

type side struct {
	match.SideOutcome
	marks     []protocol.Mark
	hadMember bool
}

type member struct {
	match.Member
	side   *side
	marks  []protocol.Mark
	misses []int
	pooled bool // some of those misses may be others'
}

func newTable(words int) *table {
	return &table{words: words, sides: map[int]*side{}, members: map[int]*member{}}
}

func (t *table) noMarks() []protocol.Mark {
	return slices.Repeat([]protocol.Mark{protocol.MarkNotPlayed}, t.words)
}

// update takes later totals, and adds whoever is new.
func (t *table) update(sides []match.SideOutcome) {
	for _, latest := range sides {
		s := t.sides[latest.Key]
		if s == nil {
			s = &side{marks: t.noMarks()}
			t.sides[latest.Key] = s
		}
		s.SideOutcome = latest
		for _, m := range latest.Members {
			if t.members[m.ID] == nil {
				t.members[m.ID] = &member{side: s, marks: t.noMarks(), misses: make([]int, t.words)}
			}
			t.members[m.ID].Member = m
			s.hadMember = true
		}
	}
}

// mark fills in a word's column, after [table.update] has taken the same sides.
func (t *table) mark(word int, sides []match.SideOutcome) {
	for _, entry := range sides {
		s := t.sides[entry.Key]
		s.marks[word] = s.Mark
		for _, own := range entry.Members {
			m := t.members[own.ID]
			m.misses[word] = own.Misses
			m.pooled = m.pooled || entry.Pooled
			m.marks[word] = entry.Mark
			if s.Name.Role == match.RoleTeam {
				m.marks[word] = s.Mark // a team's word is also that of a member who left during it
			}
			if m.marks[word] >= 0 {
				m.marks[word] = protocol.Mark(own.Misses)
			}
		}
	}
}

// rows returns the players and the teams, the best first. A side that had no member counts as a player too.
func (t *table) rows() (players, teams []Row) {
	ranks := t.ranks()
	for _, id := range slices.Sorted(maps.Keys(t.members)) {
		m := t.members[id]
		row := Row{Who: m.Name, PlayerResult: protocol.PlayerResult{
			Rank: ranks[m.side], Score: m.side.Score, Right: m.Right, Wrong: m.Wrong, Marks: m.marks,
		}}
		if m.side.Name.Role == match.RoleTeam {
			row.Team = m.side.Name
		}
		if m.side.Name.Role == match.RoleTeam && !m.pooled {
			row.OwnMisses = m.misses
		}
		players = append(players, row)
	}
	for _, key := range slices.Sorted(maps.Keys(t.sides)) {
		s := t.sides[key]
		row := Row{Who: s.Name, PlayerResult: protocol.PlayerResult{
			Rank: ranks[s], Score: s.Score, Right: s.Right, Wrong: s.Wrong, Marks: s.marks,
		}}
		if !s.hadMember {
			players = append(players, row)
		}
		if s.Name.Role == match.RoleTeam {
			teams = append(teams, row)
		}
	}
	byRank := func(a, b Row) int { return a.Rank - b.Rank }
	slices.SortStableFunc(players, byRank)
	slices.SortStableFunc(teams, byRank)
	return players, teams
}

// ranks returns each side's place, from 1. Equals share one.
func (t *table) ranks() map[*side]int {
	compare := func(a, b *side) int { return cmp.Or(b.Score-a.Score, cmp.Compare(a.Time, b.Time)) }
	sorted := slices.SortedFunc(maps.Values(t.sides), compare)
	ranks := map[*side]int{}
	for _, s := range sorted {
		better, _ := slices.BinarySearchFunc(sorted, s, compare)
		ranks[s] = better + 1
	}
	return ranks
}
