package room

// Pulse is one beat of [Service.KeepTime]. With no more to follow, the process seems to stand still.
func (s *Service) Pulse() { s.pulse.Store(now()) }
