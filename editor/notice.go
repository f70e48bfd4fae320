package editor

// Notice is the outcome of the latest action that has something to say.
type Notice struct {
	Text   string
	Failed bool
	Grave  bool // a whole project could not be opened or saved
	Serial int  // changes with each notice
}

// Notice returns the latest notice.
func (e *Editor) Notice() Notice { return Notice(e.notices.Latest()) }

// Tell makes a text the latest notice.
func (e *Editor) Tell(text string) { e.notices.Tell(text) }
