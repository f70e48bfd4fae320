package cli

import "testing"

func TestRuinsShowEachKindOfRoute(t *testing.T) {
	const intoHall = "-13,0,-6,-13,0,-12"
	routes := []struct {
		name, row   string
		least, most float64 // metres
	}{
		{"round the shut door", intoHall, 35, 55},
		{"up the stairs", "-20,0,1,-20,4,-12", 12.5, 13.5},
		{"up the ramp", "16,0,4,16,4,-12", 15.5, 16.5},
		{"over the bridge", "-12,4,-15,12,4,-15", 23.5, 24.5},
		{"beneath the bridge", "1,0,-10,1,0,-20", 9.5, 10.5},
		{"from beneath the bridge onto it", "1,0,-15,1,4,-15", 35, 60},
		{"down the drop", "12,2,16,8,0,16", 3.5, 4.5},
		{"back up by the steps", "8,0,16,12,2,16", 30, 45},
		{"from the hall to its roof", "-16,0,-15,-16,4,-15", 35, 65},
	}
	var rows []string
	for _, r := range routes {
		rows = append(rows, r.row)
	}
	for i, got := range bakeRoutes(t, "ruins", rows...).Routes {
		if want := routes[i]; !got.Reachable || float64(*got.Length) < want.least || float64(*got.Length) > want.most {
			t.Errorf("%s: got %v, want %v to %v m", want.name, got, want.least, want.most)
		}
	}
	if open := bakeRoutes(t, "ruins --set level.pieces.door.enabled=false", intoHall).Routes[0]; !open.Reachable || *open.Length > 6.5 {
		t.Errorf("through the open door: got %v", open)
	}
	if round := bakeRoutes(t, "ruins --scene gatehouse", "0,0,-3,0,0,3").Routes[0]; !round.Reachable || *round.Length < 18 {
		t.Errorf("round the gatehouse: got %v", round)
	}
}

func TestACopyOfTheRuinsIsWhole(t *testing.T) {
	inScratch(t)
	succeed(t, "new mine --from ruins")
	wantIn(t, succeed(t, "check mine").stdout, "0 problems, 0 warnings")
	if copied, embedded := succeed(t, "run mine --take combo --ticks 60"), succeed(t, "run ruins --take combo --ticks 60"); copied != embedded {
		t.Errorf("the copy gives %+v, and the example %+v", copied, embedded)
	}
	t.Chdir("mine/scenes")
	wantFiles(t, "gatehouse.toml ruins.toml")
}
