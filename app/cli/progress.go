package cli

import (
	"fmt"
	"io"
	"os"
	"time"
)

// redrawEvery is also how long a job runs before its progress shows.
const redrawEvery = 200 * time.Millisecond

// progress is a line on a terminal that is redrawn in place.
type progress struct {
	terminal io.Writer // nil if stderr is something else
	job      string
	drawnAt  time.Time
	width    int
}

func (p *program) startProgress(job string) *progress {
	line := &progress{job: job, drawnAt: time.Now()}
	if file, ok := p.stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			line.terminal = file
		}
	}
	return line
}

func (line *progress) show(done float32) {
	if line.terminal != nil && time.Since(line.drawnAt) >= redrawEvery {
		line.width, _ = fmt.Fprintf(line.terminal, "\r%s %3.0f%%", line.job, 100*done)
		line.drawnAt = time.Now()
	}
}

func (line *progress) clear() {
	if line.width > 0 {
		fmt.Fprintf(line.terminal, "\r%*s\r", line.width, "")
	}
}
