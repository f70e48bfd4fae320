package rules

// Comparable returns a copy of a set without what depends on how it was compiled. It may be given nil.
func Comparable(s *Set) *Set {
	if s == nil {
		return nil
	}
	c := *s
	c.notes.users = nil
	trim(&c.Cues)
	trim(&c.Montages)
	trim(&c.Effects)
	trim(&c.Abilities)
	trim(&c.Kinds)
	trim(&c.Spawners)
	trim(&c.Towers)
	trim(&c.Targets)
	trim(&c.Emitters)
	trim(&c.Lines)
	trim(&c.Links)
	trim(&c.Areas)
	trim(&c.Waves)
	trim(&c.Triggers)
	return &c
}

// trim drops the room for indexes that are not in use.
func trim[T any](t *Table[T]) {
	for len(t.byIndex) > 0 && t.byIndex[len(t.byIndex)-1] == nil {
		t.byIndex = t.byIndex[:len(t.byIndex)-1]
	}
}
