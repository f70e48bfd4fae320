package cli

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// panicSite returns the file and line where a panic began, for a bug report. Call it from the function that recovers.
func panicSite() (site string) {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for panicking, more := false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch {
		case frame.Function == "runtime.gopanic": // the last of several is the first that happened
			panicking = true
		case panicking && !strings.HasPrefix(frame.Function, "runtime."):
			site, panicking = fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line), false
		}
	}
	return site
}
