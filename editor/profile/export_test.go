package profile

import (
	"strings"
	"testing"
	"time"
)

func TestReleasedColumnsKeepTheirPlaces(t *testing.T) {
	const released = "tick,alive,step_ms,goal_fields_ms,neighbour_grid_ms,spatial_sort_ms,retargeting_ms,perception_ms,effects_ms," +
		"active_abilities_ms,activation_ms,deliveries_ms,projectiles_ms,damage_ms,steering_ms,movement_ms,deaths_ms,spawning_ms,expiry_ms,input_ms"
	if got := strings.Join(Header(), ","); !strings.HasPrefix(got, released) {
		t.Errorf("the columns are %s", got)
	}
	for i, system := range systems {
		step := Step{Detailed: true}
		step.Systems[i] = time.Millisecond
		for column, cell := range step.Cells() {
			own := Header()[column] == strings.ToLower(strings.ReplaceAll(system.Name, " ", "_"))+"_ms"
			if own != (cell == Cell(time.Millisecond)) {
				t.Errorf("with 1 ms in %s, the column %s has %s", system.Name, Header()[column], cell)
			}
		}
	}
}
