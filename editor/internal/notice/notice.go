// Package notice holds the latest message for the user. Every part of the editor reports through it.
package notice

// Notice is one message. It has the fields of editor.Notice, which describes them.
type Notice struct {
	Text   string
	Failed bool
	Grave  bool
	Serial int
}

// Board holds the latest Notice. The zero value is ready. It belongs to the editor's goroutine.
type Board struct{ latest Notice }

// Latest returns the latest notice.
func (b *Board) Latest() Notice { return b.latest }

// Tell makes a text the latest notice.
func (b *Board) Tell(text string) { b.latest = Notice{Text: text, Serial: b.latest.Serial + 1} }

// Fail makes an error the latest notice, and returns it. It ignores nil.
func (b *Board) Fail(err error) error {
	if err != nil {
		b.Tell(err.Error())
		b.latest.Failed = true
	}
	return err
}

// FailGravely is Fail for an error that the user must not overlook.
func (b *Board) FailGravely(err error) error {
	if b.Fail(err) != nil {
		b.latest.Grave = true
	}
	return err
}
