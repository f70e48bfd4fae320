package sound

// BuiltIn returns a built-in sound, or nil if there is none of that name.
func BuiltIn(string) *Clip { return nil }
