package nav

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim/geom"
)

func saved(t testing.TB, m *Map) []byte {
	t.Helper()
	data, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// sealed returns a saved bake with its checksum put right.
func sealed(data []byte) []byte {
	body := slices.Clone(data[:max(0, len(data)-4)])
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

// firstVersion returns a file that is never made again: ground 8 by 4 m, with a
// platform 1 m high from x = 5, and a wall named Screen at x = 2 up to z = 2.
func firstVersion(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.nav")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestALoadedMapIsTheSame(t *testing.T) {
	for seed := range uint64(12) {
		objects, s := randomLevel(seed, qualities[seed%3])
		if seed%2 == 0 {
			s.BoundsCenter, s.BoundsSize = new(v3(11, 1, 12)), new(v3(20, 4, 19))
		}
		m := bake(t, s, objects...)
		data := saved(t, m.WithObstacles(objects[1:2]))
		loaded, err := Unmarshal(data)
		if err != nil {
			t.Fatal(err)
		}
		if loaded.Fingerprint() != m.Fingerprint() || loaded.Signature() != Signature(objects, s) ||
			loaded.largest != m.largest || !slices.Equal(loaded.floors, m.floors) || !bytes.Equal(saved(t, loaded), data) {
			t.Fatalf("seed %d loads as another map", seed)
		}
		for i := range uint64(20) {
			p, q := randomPoint(seed, 2*i), randomPoint(seed, 2*i+1)
			want, _ := m.Why(p, m.largest.middle)
			got, _ := loaded.Why(p, m.largest.middle)
			if got.Text != want.Text || want.Break != nil && *got.Break != *want.Break || loaded.Clear(p, q) != m.Clear(p, q) {
				t.Errorf("seed %d at %v: got %+v, want %+v", seed, p, got, want)
			}
		}
	}
}

func TestTheFirstVersionStillOpens(t *testing.T) {
	m, err := Unmarshal(firstVersion(t))
	if err != nil {
		t.Fatal(err)
	}
	low, high := square(m, 0, 0), square(m, 7, 3)
	if m.Cells() != 30 || !m.Reaches(high, low) || m.Reaches(low, high) || m.Blocker(v3(0, 1, 1), v3(4, 1, 1)) != "Screen" {
		t.Errorf("it has %d cells on %d islands", m.Cells(), m.Islands())
	}
}

func TestBadSavesAreRefused(t *testing.T) {
	good := firstVersion(t)
	refuse := func(data []byte, want string) {
		t.Helper()
		if _, err := Unmarshal(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("%d bytes gave %v, want it to say %q", len(data), err, want)
		}
	}
	for i := range good {
		refuse(good[:i], "cut short")
		refuse(sealed(good[:i]), "saved bake")
		flipped := slices.Clone(good)
		flipped[i] ^= 0x10
		refuse(flipped, "saved bake")
		for _, flipped[i] = range []byte{0, 0x7f, 0xff} {
			exercise(sealed(flipped))
		}
	}
	refuse([]byte("v 0 0 0\nv 1 0 0\nv 0 0 1\n"), "not a saved bake")
	good[len(saveMagic)] = 2
	refuse(good, "newer")
}

// exercise uses a saved bake, if it loads.
func exercise(data []byte) {
	m, err := Unmarshal(data)
	if err != nil {
		return
	}
	start := m.Center(0)
	solved(m, m.largest.middle).Trace(nil, start)
	m.Clear(start.Add(geom.Vec3{Y: 1}), m.Center(Cell(m.Cells()-1)))
	m.Why(start, Cell(m.Cells()-1))
}

func FuzzUnmarshal(f *testing.F) {
	f.Add(firstVersion(f))
	f.Fuzz(func(_ *testing.T, data []byte) {
		exercise(data)
		exercise(sealed(data))
	})
}

func TestSignatureFollowsWhatChangesABake(t *testing.T) {
	changed := func(edit func(objects []Object, s *Settings)) bool {
		objects := []Object{sheet(0, 0, 5, 5, 0), block("glass", v3(1, 0, 1), v3(2, 1, 2))}
		s := plain(Smooth)
		before := bake(t, s, objects...).Signature()
		edit(objects, &s)
		return Signature(objects, s) != before
	}
	if changed(func(o []Object, s *Settings) {
		s.Enabled = true
		s.AutoBake = true
		s.Snapshot = "a"
		s.BoundsSource = "b"
		o[1].Vertices[0].X = 9
	}) {
		t.Error("it changed with what a bake does not read")
	}
	edits := []func(o []Object, s *Settings){
		func(o []Object, _ *Settings) { o[0].Vertices[2].Y = 0.001 },
		func(o []Object, _ *Settings) { slices.Reverse(o[0].Indices) },
		func(o []Object, _ *Settings) { o[0].Name = "Yard" },
		func(o []Object, _ *Settings) { o[0].Trigger = true },
		func(o []Object, _ *Settings) { o[1].Layer = "wall" },
		func(_ []Object, s *Settings) { s.Quality = Eikonal },
		func(_ []Object, s *Settings) { s.BoundsSize = new(v3(1, 1, 1)) },
	}
	for i := range new(Settings).numbers() {
		edits = append(edits, func(_ []Object, s *Settings) { *s.numbers()[i] += 0.1 })
	}
	for i, edit := range edits {
		if !changed(edit) {
			t.Errorf("edit %d left it the same", i)
		}
	}
}
