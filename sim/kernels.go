package sim

// A kernel is AVX2 assembly with a portable twin in Go that gives the same bits:
// neither fuses or approximates anything, and both sum in the same lanes.

// lanes is how many numbers a kernel works on at once.
const lanes = 8

// Kernels names the instructions that a world with these options steps with, on this processor.
func (o Options) Kernels() string {
	if o.vector() {
		return "AVX2"
	}
	return "portable"
}

func (o Options) vector() bool { return hasKernels && !o.Portable }

// sumLanes adds in the order that the kernels do.
func sumLanes(v *[lanes]float32) float32 {
	return ((v[0] + v[1]) + (v[2] + v[3])) + ((v[4] + v[5]) + (v[6] + v[7]))
}
