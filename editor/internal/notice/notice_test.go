package notice

import (
	"errors"
	"testing"
)

func TestEachNoticeReplacesTheLastAndNilIsNone(t *testing.T) {
	var b Board
	failure := errors.New("no room")
	want := func(want Notice) {
		t.Helper()
		if b.Latest() != want {
			t.Errorf("the notice is %+v, want %+v", b.Latest(), want)
		}
	}
	if !errors.Is(b.FailGravely(failure), failure) {
		t.Error("the error was not returned")
	}
	want(Notice{Text: "no room", Failed: true, Grave: true, Serial: 1})
	_ = b.Fail(failure)
	want(Notice{Text: "no room", Failed: true, Serial: 2})
	b.Tell("Saved")
	_ = b.Fail(nil)
	_ = b.FailGravely(nil)
	want(Notice{Text: "Saved", Serial: 3})
}
