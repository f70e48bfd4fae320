package characters

import (
	"math"

	"swarmlab/assets/crowd"
	"swarmlab/assets/model"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// The heights, in metres, that an enemy plausibly has, and the range of an archetype's radius.
const (
	shortestEnemy, tallestEnemy   = 0.1, 20
	smallestRadius, largestRadius = 0.05, 10
)

// EnemySize is how large a model file is as an archetype's model.
type EnemySize struct {
	// Unit is the value for fit.unit: metres for each unit of the file. It is 0 if the
	// fit has none, and the file is of a plausible height neither in metres nor in centimetres.
	Unit   float32
	Height float32 // metres, as it stands, with the fit's scale; in the file's units if Unit is 0
	Radius float32 // metres: the archetype's radius that suits that size; 0 if Unit is 0
}

// MeasureEnemy returns a file's true height and the radius to match. It guesses the unit unless the fit has one.
// A fit's scale of 0 counts as 1.
func MeasureEnemy(file *model.Model, fit def.Fit) (EnemySize, error) {
	settings := crowdFit(fit)
	height, radius, err := crowd.Measure(file, settings)
	if err != nil {
		return EnemySize{}, err
	}
	size := EnemySize{Unit: settings.Unit, Height: height}
	if size.Unit == 0 {
		size.Unit = likelyUnit(height)
	}
	if size.Unit == 0 {
		return size, nil
	}
	scale := size.Unit
	if fit.Scale > 0 {
		scale *= fit.Scale
	}
	size.Height *= scale
	centimetres := math.Round(float64(radius * scale * 100))
	size.Radius = geom.Clamp(float32(centimetres/100), smallestRadius, largestRadius)
	return size, nil
}

// likelyUnit returns metres or centimetres, whichever first makes a height plausible, or else 0.
func likelyUnit(height float32) float32 {
	for _, unit := range [...]float32{1, 0.01} {
		if metres := height * unit; metres >= shortestEnemy && metres <= tallestEnemy {
			return unit
		}
	}
	return 0
}

// keepTrueHeight sets the unit in an archetype's fit, or clears it if the file's height is not plausible.
func keepTrueHeight(doc *document.Document, archetype document.Path, file *model.Model) (*document.Document, error) {
	var unit schema.Value
	fit := schema.Build[def.Fit](doc.Get(archetype.Child("fit")))
	fit.Unit = nil
	if size, err := MeasureEnemy(file, *fit); err == nil && size.Unit > 0 { // loading reports one that cannot be measured
		unit = schema.Number(math.Round(float64(size.Unit)*100) / 100)
	}
	return doc.Set(archetype.Child("fit", "unit"), unit)
}
