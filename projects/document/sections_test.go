package document

import (
	"testing"

	"swarmlab/montage"
)

func TestASectionsSuccessorFollowsItsName(t *testing.T) {
	d := project(t, texts{"montages/m.toml": "[sections.a]\nnext = 'b'\n[sections.b]\nstart = 0.4\nnext = 'b'\n"})
	renamed := must(t)(d.Rename(ParsePath("montages.m.sections.b"), "c"))
	wantValue(t, renamed, "montages.m.sections.a.next", `"c"`)
	wantValue(t, renamed, "montages.m.sections.c.next", `"c"`)
	wantValue(t, must(t)(d.Remove(ParsePath("montages.m.sections.b"))), "montages.m.sections.a.next", `""`)
	wantError(t, problemsOf(must(t)(d.Assign("montages.m.sections.a.next=z"))), "montages.m.sections.a.next", `nothing named "z"`)
}

func TestAMissingClipIsAWarningThatKeepsTheNotifies(t *testing.T) {
	d := project(t, texts{"montages/m.toml": "[notifies.n]\nnoise = 1\n[[segments]]\nclip = 'gone'\n"})
	if _, problems := d.Compile(); len(problems) > 0 {
		t.Errorf("with no library: %v", problems)
	}
	set, problems := d.CompileWith(montage.Library{})
	wantError(t, problems.Warnings(), "montages.m.segments.0.clip", `"gone"`)
	if set == nil || len(set.Montages.Named("m").Timeline.Marks()) != 1 {
		t.Errorf("the notify is lost: %v", problems)
	}
}
