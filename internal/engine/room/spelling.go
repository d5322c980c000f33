package room

// checkClues refuses a room whose list has words that its match could not ask for.
func (s *Service) checkClues(r *Room) error {
	if !r.Match.IsSpelling() || r.Match.Settings.Typed {
		return nil
	}
	d, err := s.deckOf(r.Dealing)
	if err != nil {
		return err
	}
	return r.Match.CheckClues(d.Entries...)
}
