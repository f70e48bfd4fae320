//go:build cgo

package render

import (
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// timer measures the GPU's time with a ring of queries. It asks only for results
// that are ready, and leaves a frame untimed rather than wait for a free query.
type timer struct {
	queries      [4]uint32
	begun, taken int // counts of queries
	supported    bool
	running      bool

	latest   time.Duration
	reported bool
}

// newTimer does not time a software driver, whose results leave out most of its work.
func newTimer(d *device, software bool) timer {
	var t timer
	for i := range t.queries {
		t.queries[i] = d.create(gl.GenQueries, gl.DeleteQueries)
	}
	var bits int32
	gl.GetQueryiv(gl.TIME_ELAPSED, gl.QUERY_COUNTER_BITS, &bits)
	t.supported = bits > 0 && !software
	return t
}

func (t *timer) begin() {
	for ; t.taken < t.begun; t.taken++ {
		query := t.queries[t.taken%len(t.queries)]
		var ready int32
		gl.GetQueryObjectiv(query, gl.QUERY_RESULT_AVAILABLE, &ready)
		if ready == gl.FALSE {
			break
		}
		var nanoseconds uint64
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &nanoseconds)
		t.latest = time.Duration(nanoseconds)
		t.reported = true
	}
	t.running = t.supported && t.begun-t.taken < len(t.queries)
	if t.running {
		gl.BeginQuery(gl.TIME_ELAPSED, t.queries[t.begun%len(t.queries)])
		t.begun++
	}
}

func (t *timer) end() {
	if t.running {
		gl.EndQuery(gl.TIME_ELAPSED)
	}
}
