package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
	"swarmlab/montage"
)

var (
	properties = map[gltf.TRSProperty]montage.Property{
		gltf.TRSTranslation: montage.Translation,
		gltf.TRSRotation:    montage.Rotation,
		gltf.TRSScale:       montage.Scale,
	}
	interpolations = map[gltf.Interpolation]montage.Interpolation{
		gltf.InterpolationLinear:      montage.Linear,
		gltf.InterpolationStep:        montage.Step,
		gltf.InterpolationCubicSpline: montage.CubicSpline,
	}
)

func (r *reader) readClips() error {
	taken, topmost := names{}, len(r.jointOf)
	for i, animation := range r.file.Animations {
		if animation == nil {
			return fmt.Errorf("animation %d is empty", i)
		}
		clip := &montage.Clip{Name: taken.unique(cmp.Or(animation.Name, fmt.Sprint("clip ", i)))}
		for _, channel := range animation.Channels {
			if channel == nil || channel.Target.Node == nil || channel.Target.Path == gltf.TRSWeights {
				continue // it moves no joint
			}
			track, err := r.readTrack(animation, channel)
			if err != nil {
				return fmt.Errorf("clip %q: %w", clip.Name, err)
			}
			clip.Tracks = append(clip.Tracks, track)
			topmost = min(topmost, track.Joint)
			clip.Duration = max(clip.Duration, float64(track.Times[len(track.Times)-1]))
		}
		r.model.Clips = append(r.model.Clips, clip)
	}
	if r.model.Joints == 0 && topmost < len(r.jointOf) {
		r.model.Root = topmost
	}
	return nil
}

func (r *reader) readTrack(animation *gltf.Animation, channel *gltf.AnimationChannel) (track montage.Track, err error) {
	if _, err := gltffile.At(r.file.Nodes, *channel.Target.Node, "node"); err != nil {
		return track, err
	}
	sampler, err := gltffile.At(animation.Samplers, channel.Sampler, "sampler")
	if err != nil {
		return track, err
	}
	track.Joint = r.jointOf[*channel.Target.Node]
	track.Property = properties[channel.Target.Path]
	track.Interpolation = interpolations[sampler.Interpolation]
	if track.Times, err = r.floats(sampler.Input, gltf.AccessorScalar); err != nil {
		return track, err
	}
	if len(track.Times) == 0 || !slices.IsSorted(track.Times) {
		return track, errors.New("the times of its keys are missing or out of order")
	}
	kind := gltf.AccessorVec3
	wanted := len(track.Times)
	if track.Property == montage.Rotation {
		kind = gltf.AccessorVec4
	}
	if track.Interpolation == montage.CubicSpline {
		wanted *= 3
	}
	if track.Values, err = r.floats(sampler.Output, kind); err != nil {
		return track, err
	}
	if got := len(track.Values) / track.Property.Width(); got != wanted {
		return track, fmt.Errorf("its %d keys need %d values, and have %d", len(track.Times), wanted, got)
	}
	return track, nil
}
