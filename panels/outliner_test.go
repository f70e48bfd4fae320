//go:build cgo

package panels

import (
	"fmt"
	"strings"
	"testing"

	"swarmlab/projects/document"
)

func manyPieces(count int) []string {
	var pieces []string
	for i := range count {
		pieces = append(pieces, fmt.Sprintf("p%d={position=[%d,0,%d]}", i, i%100*5, i/100*5))
	}
	return []string{"spawners.main.count=1", "level.pieces={" + strings.Join(pieces, ",") + "}"}
}

func TestAPiecePastTheOutlinersLimitIsFoundOrSelected(t *testing.T) {
	use(t, "arena", manyPieces(400), func(u *user) {
		const last = "eye/level.pieces.p399"
		if !u.Sees("eye/level.pieces.p0") || u.Sees(last) {
			t.Fatal("the tree does not stop at its limit")
		}
		u.ed.Select(document.ParsePath("level.pieces.p399"))
		u.Frames(2)
		u.expectSeen(last)
		u.ed.Select(nil)
		u.Fill("outliner/search", "p399")
		u.expectSeen(last)
		u.Fill("outliner/search", "p")
		u.Click("outliner/more/level.pieces.p0")
		u.Frames(1)
		u.expectSeen(last)
	})
}
