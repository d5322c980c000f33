package room

// checkClues refuses a room whose list has words that its match could not ask for.
func (s *Service) checkClues(r *Room) error {
	if !r.Match.IsSpelling() || r.Match.Settings.Typed {
		return nil
	}
	if r.Dealing.List != nil {
		list, err := s.findList(r.Dealing.List.ID)
		if err == nil {
			return r.Match.CheckClues(list.Entries...) // the room's own copy may be older, until its next word
		}
	}
	d, err := s.deckOf(r.Dealing)
	if err != nil {
		return err
	}
	return r.Match.CheckClues(d.Entries...)
}
