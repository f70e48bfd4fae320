package live

import (
	"testing"

	"swarmlab/projects/document"
)

func TestResumingDropsTheFutureEvenIfAPauseFollowsAtOnce(t *testing.T) {
	doc, err := document.LoadWith("arena", "", []string{"spawners.main.count=10"})
	if err != nil {
		t.Fatal(err)
	}
	set, _ := doc.Compile()
	r := Start(1)
	defer r.Close()
	r.SetPaused(true)
	r.Reset(set, nil)
	r.Advance(30)
	r.Seek(10)
	r.Wait()

	// The loop is held, so that it takes both commands together.
	held, release := make(chan struct{}), make(chan struct{})
	r.do(func(*loop) { close(held); <-release })
	<-held
	r.SetPaused(false)
	r.SetPaused(true)
	close(release)
	r.Wait()
	if update := r.Poll(new(News)); update.InPast || update.History.Present != 10 {
		t.Errorf("at tick %d the present is tick %d, want 10", update.Tick, update.History.Present)
	}
}
