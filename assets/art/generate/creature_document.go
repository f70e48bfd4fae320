package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

func (c *creature) document() *gltf.Document {
	doc := gltf.NewDocument()
	doc.Asset.Generator = "Swarmlab"
	for _, creatureMaterial := range creatureMaterials {
		doc.Materials = append(doc.Materials, &gltf.Material{
			Name:                 creatureMaterial.name,
			DoubleSided:          true,
			EmissiveFactor:       creatureMaterial.emissive,
			PBRMetallicRoughness: &gltf.PBRMetallicRoughness{MetallicFactor: new(0.0)},
		})
	}
	skin := &gltf.Skin{Name: c.name, Skeleton: new(0)}
	var inverseBinds [][4][4]float32
	for i, b := range c.bones {
		offset := c.offset(i)
		doc.Nodes = append(doc.Nodes,
			&gltf.Node{Name: b.name, Translation: [3]float64{float64(offset[0]), float64(offset[1]), float64(offset[2])}})
		if i > 0 {
			doc.Nodes[b.parent].Children = append(doc.Nodes[b.parent].Children, i)
		}
		bind := mgl32.Translate3D(c.lifted(b.at).Mul(-1).Elem())
		skin.Joints = append(skin.Joints, i)
		inverseBinds = append(inverseBinds, [4][4]float32{bind.Row(0), bind.Row(1), bind.Row(2), bind.Row(3)})
	}
	skin.InverseBindMatrices = new(modeler.WriteAccessor(doc, gltf.TargetNone, inverseBinds))
	doc.Skins = []*gltf.Skin{skin}
	doc.Scenes[0].Nodes = []int{0, c.addCreatureMesh(doc, c.name, &c.full), c.addCreatureMesh(doc, c.name+"_lod1", &c.simple)}
	for _, a := range c.clips {
		c.addCreatureClip(doc, a)
	}
	return doc
}

func (c *creature) lifted(at vec) vec { return at.Add(vec{0, c.lift, 0}) }

// offset returns a bone's place under its parent in the bind pose.
func (c *creature) offset(bone int) vec {
	if bone == 0 {
		return c.lifted(c.bones[0].at)
	}
	return c.bones[bone].at.Sub(c.bones[c.bones[bone].parent].at)
}

// addCreatureMesh returns a new node that holds a mesh.
func (c *creature) addCreatureMesh(doc *gltf.Document, name string, h *creatureMesh) int {
	out := &gltf.Mesh{Name: name}
	for look, faces := range h.faces {
		if len(faces) > 0 {
			primitive := c.addFaces(doc, faces, h.faceted)
			primitive.Material = new(look)
			out.Primitives = append(out.Primitives, primitive)
		}
	}
	doc.Nodes = append(doc.Nodes, &gltf.Node{Name: name, Mesh: new(len(doc.Meshes)), Skin: new(0)})
	doc.Meshes = append(doc.Meshes, out)
	return len(doc.Nodes) - 1
}

func (c *creature) addFaces(doc *gltf.Document, faces [][3]meshPoint, faceted bool) *gltf.Primitive {
	var positions, normals, colors [][3]float32
	var bones [][4]uint8
	var weights [][4]float32
	var indices []uint16
	known := map[meshPoint]uint16{}
	for _, face := range faces {
		if faceted {
			clear(known)
		}
		normal := face[1].at.Sub(face[0].at).Cross(face[2].at.Sub(face[0].at))
		for _, s := range face {
			if _, seen := known[s]; !seen {
				known[s] = uint16(len(positions))
				positions = append(positions, c.lifted(s.at))
				normals = append(normals, vec{})
				colors = append(colors, vec{float32(linear(s.color[0])), float32(linear(s.color[1])), float32(linear(s.color[2]))})
				bones = append(bones, [4]uint8{uint8(s.bone)})
				weights = append(weights, [4]float32{1})
			}
			indices = append(indices, known[s])
			normals[known[s]] = normal.Add(normals[known[s]])
		}
	}
	for i, sum := range normals {
		normals[i] = vec(sum).Normalize()
	}
	return &gltf.Primitive{Indices: new(modeler.WriteIndices(doc, indices)),
		Attributes: gltf.PrimitiveAttributes{
			gltf.POSITION:  modeler.WritePosition(doc, positions),
			gltf.NORMAL:    modeler.WriteNormal(doc, normals),
			gltf.COLOR_0:   modeler.WriteAccessor(doc, gltf.TargetArrayBuffer, colors),
			gltf.JOINTS_0:  modeler.WriteJoints(doc, bones),
			gltf.WEIGHTS_0: modeler.WriteWeights(doc, weights),
		}}
}

func (c *creature) addCreatureClip(doc *gltf.Document, a creatureClip) {
	var times []float32
	places := make([][][3]float32, len(c.bones))
	sizes := make([][][3]float32, len(c.bones))
	turns := make([][][4]float32, len(c.bones))
	for step := range a.steps + 1 {
		t := float32(step) / float32(a.steps)
		moves := make([]move, len(c.bones))
		a.at(t, moves)
		times = append(times, t*a.seconds)
		for i, m := range moves {
			q := m.turn().Normalize()
			places[i] = append(places[i], c.offset(i).Add(m.shift))
			sizes[i] = append(sizes[i], grey(1+m.swell))
			turns[i] = append(turns[i], q.V.Vec4(q.W))
		}
	}
	track := addAnimation(doc, a.name, times)
	for i := range c.bones {
		track(i, gltf.TRSTranslation, modeler.WriteAccessor(doc, gltf.TargetNone, places[i]))
		track(i, gltf.TRSRotation, modeler.WriteAccessor(doc, gltf.TargetNone, turns[i]))
		track(i, gltf.TRSScale, modeler.WriteAccessor(doc, gltf.TargetNone, sizes[i]))
	}
}
