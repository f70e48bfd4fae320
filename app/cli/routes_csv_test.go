package cli

import (
	"slices"
	"strings"
	"testing"

	"swarmlab/sim/geom"
)

const routesHeader = "from_x,from_y,from_z,to_x,to_y,to_z\n"

var routeSpellings = map[string]string{
	"plain":          routesHeader + "1.5,2,3,-4,5,6",
	"no header":      "1.5,2,3,-4,5,6\n",
	"other names":    "ax,ay,az,bx,by,bz,note\n1.5,2,3,-4,5,6,\"a; b\"\n",
	"windows":        "\ufeffa,b,c,d,e,f\r\n\r\n 1.5 , 2, \"3\",-4,5,6,\r\n,,,,,\r\n",
	"old mac":        "a,b,c,d,e,f\r1.5,2,3,-4,5,6\r",
	"semicolons":     "sep=;\na;b;c;d;e;f\n1,5;2,0;3,0;−4,0;5,0;6,0\n",
	"tabs in UTF-16": "\xff\xfe" + strings.Join(strings.Split("a\tb\tc\td\te\tf\n1.5\t2\t3\t-4\t5\t6\n", ""), "\x00") + "\x00",
	"title":          "My routes,,,,,\n# by me\n" + routesHeader + "1.5,2,3,-4,5,6\n# the end\n",
	"moved columns":  ",To X,To Y,To Z,From X,From Y,From Z\n0,-4,5,6,1.5,2,3\n",
}

func TestRoutesAreReadAsPeopleSaveThem(t *testing.T) {
	want := []route{{geom.Vec3{X: 1.5, Y: 2, Z: 3}, geom.Vec3{X: -4, Y: 5, Z: 6}}}
	for name, text := range routeSpellings {
		if got, err := parseRoutes("r.csv", []byte(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestBadRoutesNameTheLine(t *testing.T) {
	for rows, want := range map[string]string{
		"\n1,2,3,4,5":              "r.csv:3: the row has 5 columns",
		"1,2,x,4,5,6":              `r.csv:2: from_z must be a number of metres such as -12.5, not "x"`,
		"1,2,3,4,nan,6":            "r.csv:2: to_y must be a number",
		"1,2,3,1e99,5,6":           "r.csv:2: to_x must be a number",
		"1\x00,\x002\x00":          "r.csv:1: this is binary data such as a workbook, or UTF-16",
		"1,,3,4,5,6":               "r.csv:2: from_y must be a number",
		"a,b,c,d,e,f":              "r.csv:2: from_x must be a number",
		"1,5,2,3,4,5,6":            "r.csv:2: the row has 7 columns and the header 6",
		"1,2,3,4,5,6\n\"1,2\n3\n4": "r.csv:3: ",
	} {
		if _, err := parseRoutes("r.csv", []byte(routesHeader+rows)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", rows, err, want)
		}
	}
}

func FuzzRoutesAreFiniteOrRefusedByLine(f *testing.F) {
	for _, text := range routeSpellings {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		routes, err := parseRoutes("r.csv", data)
		if err != nil && problemsOf(err)[0].Line < 1 {
			t.Errorf("%v has no line", err)
		}
		for _, r := range routes {
			if sum := r.from.Add(r.to); !(geom.Abs(sum.X+sum.Y+sum.Z) <= 7*maxCoordinate) {
				t.Errorf("got %v", r)
			}
		}
	})
}
