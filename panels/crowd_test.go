//go:build cgo

package panels

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"swarmlab/assets/art"
	"swarmlab/assets/crowd"
	"swarmlab/projects/document"
)

func TestTheBatTakesTheUsersModel(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Brute.glb")
	copied := "models/Brute.glb"
	clip := "attack"
	if corpus := os.Getenv("SWARMLAB_CORPUS"); corpus != "" {
		file = filepath.Join(corpus, "models", "Fox", "Fox.gltf")
		copied = "models/Fox/Fox.gltf"
		clip = "Walk"
	} else if err := os.WriteFile(file, art.Walker, 0o644); err != nil {
		t.Fatal(err)
	}
	use(t, "arena", []string{"spawners.main.count=200"}, func(u *user) {
		const key = "archetypes.bat.model"
		look := func() *crowd.Model { return u.ed.Crowd()[u.ed.Rules().Kinds.Named("bat").Index] }
		run := func() string {
			u.Click("transport/reset")
			u.Settle()
			u.Run(120)
			return u.hash()
		}
		u.Run(0)
		asBats := run()
		u.show(document.ParsePath(key))
		u.Frames(3)
		u.Pick(key, "tower")
		if look() != crowd.BuiltIn("tower") {
			t.Error("the tower was picked, and is not drawn")
		}

		u.Click(key + "/choose")
		u.Frames(2)
		u.Write(file)
		u.Settle()
		u.Click("import/radius")
		u.acceptImport()
		u.Expect(key, fmt.Sprintf("%q", copied))
		guessed := look()
		u.show(document.ParsePath("archetypes.bat.fit.move"))
		u.Frames(3)
		u.Pick("archetypes.bat.fit.move", clip)
		u.Settle()
		if look().Clips[crowd.Move].Seconds == guessed.Clips[crowd.Move].Seconds {
			t.Errorf("%s was picked, and is not played", clip)
		}
		if hash := run(); hash != asBats {
			t.Errorf("the hash went from %s to %s", asBats, hash)
		}
		u.closeUp("crowd-own-model")

		const sound = "archetypes.bat.sounds.hit"
		u.show(document.ParsePath(sound))
		u.Frames(3)
		u.Pick(sound, "death")
		u.Click(sound + "/play")
		u.Pick(sound, "")
		u.Expect(sound, `""`)
	})
}
