package solver

// About how many bytes each part of a solver takes.
const (
	sliceBytes    = 24
	wordBytes     = 48 // in the list, and among those of its shape
	shapeBytes    = 250
	keyBytes      = 160
	runBytes      = 24
	stepBytes     = 8
	relativeBytes = 60 // its text and its chance
	noteBytes     = 150
)

// Memory returns about how many bytes the solver holds. It grows as the solver is used.
func (s *Solver) Memory() int { return s.baseMemory() + int(s.grown.Load()) }

func (s *Solver) baseMemory() int {
	return wordBytes*len(s.words) + shapeBytes*len(s.groups) + keyBytes*len(s.keys)
}

func (m *model) memory() int { return runBytes*cap(m.runs) + stepBytes*cap(m.ready) }

// memory returns about how many bytes a new group holds.
func (g *group) memory() int {
	bytes := 8*cap(g.hashes) + sliceBytes*cap(g.answers) + setsMemory(g.has)
	for _, answers := range g.answers {
		bytes += 8 * cap(answers)
	}
	for _, sets := range g.at {
		bytes += setsMemory(sets)
	}
	return bytes
}

func setsMemory(sets [][]uint64) (bytes int) {
	for _, set := range sets {
		bytes += sliceBytes + 8*cap(set)
	}
	return bytes
}
