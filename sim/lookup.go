package sim

// Tower returns the ID of one of the scene's towers, or 0 if it does not stand.
func (w *World) Tower(name string) ID {
	if tower := w.rules.Towers.Named(name); tower != nil && w.ids.row(w.towers[tower.Index].id) != noRow {
		return w.towers[tower.Index].id.public()
	}
	return 0
}
