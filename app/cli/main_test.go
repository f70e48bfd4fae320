package cli

import (
	"context"
	"errors"
	"testing"
)

func TestFailuresNameTheirCauseAndLeaveNothing(t *testing.T) {
	inScratch(t)
	write(t, "bad.obj", "v 0 0 0\nf 1 2 3\n")
	write(t, "wall.obj", "v 0 0 0\nv 0 0 5\nv 0 5 0\nf 1 2 3\n")
	for status, cases := range map[int]map[string]string{
		statusUsage: {
			"chekc arena":                          `unknown command "chekc"; did you mean "check"?`,
			"run":                                  "run needs a project",
			"check arena towers":                   `"towers" is extra`,
			"run arena --tiks 5":                   "unknown flag: --tiks",
			"run arena --ticks -1":                 "whole number from 0",
			"run arena --workers many":             "--workers",
			"bake floors.obj --png floors.obj":     "must name a .png file",
			"shot arena":                           "needs --out",
			"shot arena --out a.jpg":               "must name a .png file",
			"shot arena --out a.png --size 5x5":    "--size must be WxH",
			"shot arena --out a.png --workspace z": "the choices are combat",
		},
		statusFailed: {
			"":                                    WindowlessHint,
			"shot arena --out a.png":              "make run",
			"arenna":                              `did you mean "arena"?`,
			"arena --set hero.passives=nope":      `there is no ability "nope"`,
			"shot arena --out gone/a.png":         "its folder does not exist",
			"shot arena --out a.png --take nope":  `there is no take "nope"`,
			"check gone/away":                     "cannot open gone/away",
			"run arena --scene nope":              `there is no scene "nope"`,
			"run arena --set nav.cell_size=nan":   "nav.cell_size: must be a number",
			"run arena --agents 4000001":          "from 0 to 4000000",
			"run arena --seed x":                  "settings.seed: must be a whole number",
			"run arena --set nav.enabled=true":    "the level has no triangles",
			"run arena --events e --dump gone/d":  "cannot write gone/d",
			"run arena --dump .":                  "something other than a file",
			"run arena --events e --dump ./e":     "named twice",
			"new .":                               "is not empty",
			"new floors.obj":                      "cannot use floors.obj",
			"new a/b --from tower":                `did you mean "towers"?`,
			"new a/b --level gone.obj":            "cannot read the level gone.obj",
			"new a/b --level bad.obj":             "bad.obj",
			"new a/b --level wall.obj":            "nothing is walkable",
			"new a/b --set hero.passives=nope":    `there is no ability "nope"`,
			"bake gone.obj":                       "cannot read the level gone.obj",
			"bake wall.obj --png a.png":           "wall.obj: nav: nothing is walkable",
			"bake floors.obj --scene a":           "--scene needs a project",
			"bake floors.obj --routes gone.csv":   "cannot read the routes gone.csv",
			"bake floors.obj --routes floors.obj": "floors.obj:1: it needs a header",

			"bake floors.obj --set level.meshes.floors.scale=10000": "over the limit of 64 million",
		},
	} {
		for line, want := range cases {
			plain := call(t.Context(), nil, line)
			inJSON := call(t.Context(), nil, line+" --json")
			if plain.status != status || inJSON.status != status || plain.stdout != "" {
				t.Errorf("%s: want the status %d, got %+v and %+v", line, status, plain, inJSON)
				continue
			}
			wantIn(t, plain.stderr, want)
			wantIn(t, decode[findings](t, inJSON.stdout).Error, want)
		}
	}
	wantFiles(t, "bad.obj floors.obj wall.obj")
}

func TestInterruptionLeavesOutputsAsTheyWere(t *testing.T) {
	inScratch(t)
	write(t, "old.png", "old")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{
		"run arena --events old.png --dump d",
		"bake floors.obj --png old.png",
		"new a --level floors.obj",
		"new a",
		"check arena",
	} {
		if got := call(ctx, nil, line); got.status != statusFailed || got.stderr != "error: interrupted\n" {
			t.Errorf("%s: %+v", line, got)
		}
	}
	wantFiles(t, "floors.obj old.png")
	wantIn(t, read(t, "old.png"), "old")
}

func TestHelpAndVersion(t *testing.T) {
	for _, command := range []string{"", "new", "check", "run", "bake", "shot"} {
		wantIn(t, succeed(t, command+" --help").stdout, "Examples:\n  swarmlab "+command, "--set KEY=VALUE")
	}
	wantIn(t, succeed(t, "--version").stdout, "swarmlab version "+version())
}

// recorder is a Frontend that keeps what it was asked for.
type recorder struct {
	shot   Shot
	answer func() error
	shown  int // frames
}

func (r *recorder) Edit(ctx context.Context, launch Launch) error {
	return r.Shoot(ctx, Shot{Launch: launch})
}

func (r *recorder) Shoot(_ context.Context, shot Shot) error {
	r.shot = shot
	return r.answer()
}

func TestTheFrontendGetsTheProjectAndFlags(t *testing.T) {
	inScratch(t)
	window := &recorder{answer: func() error { return nil }}
	got := call(t.Context(), window, "--set hero.speed=3 --workers 2")
	launch := window.shot.Launch
	if got != (outcome{}) || launch.Workers != 2 || launch.Document.Scene() != "arena" ||
		launch.Document.Value("hero", "speed").Number != 3 || launch.Saved.Value("hero", "speed").Number == 3 {
		t.Errorf("%+v opened %+v", got, launch)
	}

	got = call(t.Context(), window, "shot arena --out a.PNG --take combo --agents 5 --workspace Navigation --size 1280X720 --json")
	shot := window.shot
	if decode[shotResult](t, got.stdout) != (shotResult{"a.PNG", shot.Take.Ticks, 1280, 720}) ||
		shot.Workspace != "navigation" || shot.Document.Value("spawners", "main", "count").Number != 5 {
		t.Errorf("%+v shot %+v", got, shot)
	}
	wantFiles(t, "floors.obj")
}

func TestAFrontendsFailureIsAMessage(t *testing.T) {
	for want, answer := range map[string]func() error{
		"error: no display": func() error { return errors.New("no display") },
		"internal error":    func() error { panic("oops") },
		"at main_test.go:":  func() error { defer func() { panic(recover()) }(); return []error{}[len(t.Name())] },
	} {
		got := call(t.Context(), &recorder{answer: answer}, "towers")
		wantIn(t, got.stderr, want)
		if got.status != statusFailed {
			t.Errorf("got %+v", got)
		}
	}
}
