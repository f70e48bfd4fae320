package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

func knightDocument() *gltf.Document {
	doc := gltf.NewDocument()
	doc.Asset.Generator = "Swarmlab"
	addMaterials(doc)
	addSkeleton(doc)
	body := addMesh(doc, "body", bodyMesh(), true)
	doc.Scenes[0].Nodes = []int{int(root), body}
	sword := addMesh(doc, "sword", swordMesh(), false)
	shield := addMesh(doc, "shield", shieldMesh(), false)
	doc.Nodes[rightHand].Children, doc.Nodes[leftHand].Children = []int{sword}, []int{shield}
	for _, c := range knightClips() {
		addClip(doc, c)
	}
	return doc
}

func addMaterials(doc *gltf.Document) {
	for _, m := range materials {
		color := [4]float64{3: 1}
		for i, encoded := range m.color {
			color[i] = linear(encoded)
		}
		doc.Materials = append(doc.Materials, &gltf.Material{
			Name: m.name, DoubleSided: m.doubleSided,
			PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &color, MetallicFactor: new(0.0)},
		})
	}
}

// linear decodes a channel of an sRGB colour.
func linear(encoded float32) float64 {
	if encoded > 0.04045 {
		return math.Pow((float64(encoded)+0.055)/1.055, 2.4)
	}
	return float64(encoded) / 12.92
}

// addSkeleton adds the first nodes, and the skin over them.
func addSkeleton(doc *gltf.Document) {
	skin := &gltf.Skin{Name: "knight", Skeleton: new(int(root))}
	var inverseBinds [][4][4]float32
	for j := range jointCount {
		offset := j.offset().Mul(knightScale)
		doc.Nodes = append(doc.Nodes, &gltf.Node{
			Name:        joints[j].name,
			Translation: [3]float64{float64(offset[0]), float64(offset[1]), float64(offset[2])},
		})
		if j != root {
			parent := doc.Nodes[joints[j].parent]
			parent.Children = append(parent.Children, int(j))
		}
		skin.Joints = append(skin.Joints, int(j))
		bind := mgl32.Translate3D(joints[j].at.Mul(-knightScale).Elem())
		inverseBinds = append(inverseBinds, [4][4]float32{bind.Row(0), bind.Row(1), bind.Row(2), bind.Row(3)})
	}
	skin.InverseBindMatrices = new(modeler.WriteAccessor(doc, gltf.TargetNone, inverseBinds))
	doc.Skins = []*gltf.Skin{skin}
}

// addMesh returns a new node that holds a mesh.
func addMesh(doc *gltf.Document, name string, m *mesh, skinned bool) int {
	out := &gltf.Mesh{Name: name}
	for look, vertices := range m.triangles {
		if len(vertices) > 0 {
			out.Primitives = append(out.Primitives,
				&gltf.Primitive{Material: new(look), Attributes: addVertices(doc, vertices, skinned)})
		}
	}
	node := &gltf.Node{Name: name, Mesh: new(len(doc.Meshes))}
	if skinned {
		node.Skin = new(0)
	}
	doc.Meshes, doc.Nodes = append(doc.Meshes, out), append(doc.Nodes, node)
	return len(doc.Nodes) - 1
}

func addVertices(doc *gltf.Document, vertices []vertex, skinned bool) gltf.PrimitiveAttributes {
	count := len(vertices)
	positions, normals := make([][3]float32, count), make([][3]float32, count)
	bones, weights := make([][4]uint8, count), make([][4]float32, count)
	for i, v := range vertices {
		positions[i] = v.position.Mul(knightScale)
		normals[i] = v.normal
		// glTF wants joint 0 wherever the weight is 0. Sixteenths keep rounding from deciding which those are.
		share := float32(math.Round(float64(v.share)*16+0.01)) / 16
		switch share {
		case 0:
			bones[i] = [4]uint8{uint8(v.first)}
			weights[i] = [4]float32{1}
		case 1:
			bones[i] = [4]uint8{uint8(v.second)}
			weights[i] = [4]float32{1}
		default:
			bones[i] = [4]uint8{uint8(v.first), uint8(v.second)}
			weights[i] = [4]float32{1 - share, share}
		}
	}
	attributes := gltf.PrimitiveAttributes{
		gltf.POSITION: modeler.WritePosition(doc, positions),
		gltf.NORMAL:   modeler.WriteNormal(doc, normals),
	}
	if skinned {
		attributes[gltf.JOINTS_0] = modeler.WriteJoints(doc, bones)
		attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(doc, weights)
	}
	return attributes
}

func addClip(doc *gltf.Document, c clip) {
	var times []float32
	var rootPlaces, hipPlaces [][3]float32
	var turns [jointCount][][4]float32
	var previous posture
	for step := range c.steps + 1 {
		seconds := c.seconds * (float32(step) / float32(c.steps))
		p := c.at(seconds)
		now := p.posture()
		times = append(times, seconds)
		rootPlaces = append(rootPlaces, now.root.Mul(knightScale))
		hipPlaces = append(hipPlaces, now.hips.Mul(knightScale))
		for j, q := range now.turns {
			q = q.Normalize()
			if q.Dot(previous.turns[j]) < 0 { // the short way round, for readers that do not check
				q = q.Scale(-1)
			}
			previous.turns[j] = q
			turns[j] = append(turns[j], q.V.Vec4(q.W))
		}
	}

	track := addAnimation(doc, c.name, times)
	track(int(root), gltf.TRSTranslation, modeler.WriteAccessor(doc, gltf.TargetNone, rootPlaces))
	track(int(hips), gltf.TRSTranslation, modeler.WriteAccessor(doc, gltf.TargetNone, hipPlaces))
	for j := hips; j < jointCount; j++ {
		track(int(j), gltf.TRSRotation, modeler.WriteAccessor(doc, gltf.TargetNone, turns[j]))
	}
}

// addAnimation adds a clip with keys at some times, and returns what adds a track to it.
func addAnimation(doc *gltf.Document, name string, times []float32) func(node int, path gltf.TRSProperty, output int) {
	animation := &gltf.Animation{Name: name}
	doc.Animations = append(doc.Animations, animation)
	input := modeler.WriteAccessor(doc, gltf.TargetNone, times)
	doc.Accessors[input].Min = []float64{0}
	doc.Accessors[input].Max = []float64{float64(times[len(times)-1])}
	return func(node int, path gltf.TRSProperty, output int) {
		animation.Channels = append(animation.Channels, &gltf.AnimationChannel{
			Sampler: len(animation.Samplers),
			Target:  gltf.AnimationChannelTarget{Node: &node, Path: path},
		})
		animation.Samplers = append(animation.Samplers, &gltf.AnimationSampler{Input: input, Output: output})
	}
}
