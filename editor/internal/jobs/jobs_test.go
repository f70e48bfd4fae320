package jobs

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func untilCancelled(ctx context.Context, _ *Job) func() {
	<-ctx.Done()
	return nil
}

func TestAResultIsAppliedByPollAndMayStartAnotherJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRunner(nil)
		var applied []string
		first := r.Start(Options{}, func(_ context.Context, job *Job) func() {
			job.SetProgress(0.5)
			r.Post(func() { applied = append(applied, "early") })
			return func() {
				applied = append(applied, "first")
				r.Start(Options{}, func(context.Context, *Job) func() {
					return func() { applied = append(applied, "second") }
				})
			}
		})
		synctest.Wait()
		if len(applied) > 0 || !first.Running() || first.Progress() != 0.5 {
			t.Errorf("before Poll, %v is applied and the progress is %v", applied, first.Progress())
		}
		r.Wait()
		if !slices.Equal(applied, []string{"early", "first", "second"}) || first.Running() || first.Progress() != 0 {
			t.Errorf("%v is applied, and the progress is %v", applied, first.Progress())
		}
	})
}

func TestCancellingDropsAResultThatHasAlreadyArrived(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRunner(nil)
		job := r.Start(Options{}, func(context.Context, *Job) func() {
			return func() { t.Error("the result was applied") }
		})
		synctest.Wait()
		job.Cancel()
		r.Poll()
		if r.Busy() {
			t.Error("the runner is still busy")
		}
	})
}

func TestAReplacementBeginsOnceEveryEarlierJobHasEnded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRunner(nil)
		release := make(chan struct{})
		var ran []string // the jobs share it with no lock
		named := func(name string) Func {
			return func(context.Context, *Job) func() {
				if name == "slow" {
					<-release
				}
				ran = append(ran, name)
				return nil
			}
		}
		job := r.Start(Options{}, named("slow"))
		synctest.Wait()
		job = r.Start(Options{Replaces: job}, named("skipped"))
		r.Start(Options{Replaces: job}, named("last"))
		synctest.Wait()
		close(release)
		r.Wait()
		if !slices.Equal(ran, []string{"slow", "last"}) {
			t.Errorf("%v ran", ran)
		}
	})
}

func TestTheOldestJobWithALabelIsShown(t *testing.T) {
	r := NewRunner(nil)
	defer r.Close()
	r.Start(Options{}, untilCancelled)
	first := r.Start(Options{Label: "first"}, untilCancelled)
	second := r.Start(Options{Label: "second"}, untilCancelled)
	if r.Shown() != first || r.Find("second") != second {
		t.Errorf("%q is shown", r.Shown().Label())
	}
	first.Cancel()
	if r.Shown() != second || r.Find("first") != nil {
		t.Errorf("after cancelling the first, %q is shown", r.Shown().Label())
	}
}

func TestCloseCancelsAllAndWaitsOnlyWhereAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRunner(nil)
		stuck := make(chan struct{})
		defer close(stuck)
		r.Start(Options{}, func(context.Context, *Job) func() {
			<-stuck
			return nil
		})
		cleanedUp := false
		r.Start(Options{WaitOnClose: true}, func(ctx context.Context, _ *Job) func() {
			<-ctx.Done()
			cleanedUp = true
			return nil
		})
		synctest.Wait()
		r.Close()
		if !cleanedUp || r.Busy() {
			t.Errorf("cleaned up is %v, and busy is %v", cleanedUp, r.Busy())
		}
	})
}
