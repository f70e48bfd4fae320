package editor

// Notice is the outcome of the latest action that has something to say.
type Notice struct {
	Text   string
	Failed bool
	Grave  bool // a whole project could not be opened or saved
	Serial int  // changes with each notice
}

// Notice returns the latest notice.
func (e *Editor) Notice() Notice { return e.notice }

// Tell makes a text the latest notice.
func (e *Editor) Tell(text string) { e.notice = Notice{Text: text, Serial: e.notice.Serial + 1} }

// fail makes an error the latest notice, and returns it. nil passes through.
func (e *Editor) fail(err error) error {
	if err != nil {
		e.Tell(err.Error())
		e.notice.Failed = true
	}
	return err
}

// failGravely is fail for what the user must not overlook.
func (e *Editor) failGravely(err error) error {
	if e.fail(err) != nil {
		e.notice.Grave = true
	}
	return err
}
