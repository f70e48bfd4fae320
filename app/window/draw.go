//go:build cgo

package window

import (
	"errors"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
)

// This file stands in for ImGui's OpenGL backend, which filters a texture and blends at
// every pixel. Most of a window is plain backgrounds and the viewport's picture, which
// need neither, and a software driver pays for both.

// vertex is ImDrawVert.
type vertex struct {
	x, y, u, v float32
	color      uint32
}

// shading is the least work that draws a triangle correctly.
type shading int

const (
	shadeGlyphs  shading = iota // the font atlas, blended: right for anything but a picture
	shadeSolid                  // one opaque colour
	shadeTint                   // one translucent colour
	shadePicture                // any other texture, which is taken to be opaque
	shadings
)

// largeTriangle is the area, in ImGui's units, from which a cheaper shading repays its change of state.
const largeTriangle = 3000

const vertexShader = `#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 screen;
out vec2 uv;
out vec4 shade;
flat out vec4 plain;
void main() {
	uv = texel;
	shade = plain = color;
	gl_Position = vec4(position / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`

const fragmentInputs = `#version 330 core
uniform sampler2D image;
in vec2 uv;
in vec4 shade;
flat in vec4 plain;
out vec4 pixel;
`

var fragmentShaders = [shadings]string{
	shadeGlyphs:  "void main() { pixel = shade * texture(image, uv); }",
	shadeSolid:   "void main() { pixel = plain; }",
	shadeTint:    "void main() { pixel = plain; }",
	shadePicture: "void main() { pixel = texture(image, uv); }",
}

// widgetPass draws ImGui's triangles. Its objects go with the OpenGL context.
type widgetPass struct {
	programs          [shadings]uint32
	screenUniforms    [shadings]int32
	array, vertices   uint32
	atlas, unfiltered uint32 // a texture and a sampler
}

func newWidgetPass() (*widgetPass, error) {
	p := new(widgetPass)
	for i, body := range fragmentShaders {
		program := gl.CreateProgram()
		attachShader(program, gl.VERTEX_SHADER, vertexShader)
		attachShader(program, gl.FRAGMENT_SHADER, fragmentInputs+body)
		gl.LinkProgram(program)
		var linked int32
		gl.GetProgramiv(program, gl.LINK_STATUS, &linked)
		if linked == gl.FALSE {
			return nil, errors.New("the graphics driver cannot compile the interface's GLSL 3.30 shaders")
		}
		p.programs[i] = program
		p.screenUniforms[i] = gl.GetUniformLocation(program, gl.Str("screen\x00"))
	}

	var indices uint32
	gl.GenVertexArrays(1, &p.array)
	gl.GenBuffers(1, &p.vertices)
	gl.GenBuffers(1, &indices)
	gl.BindVertexArray(p.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.vertices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices)
	const stride = int32(unsafe.Sizeof(vertex{}))
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, stride, unsafe.Offsetof(vertex{}.x))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, stride, unsafe.Offsetof(vertex{}.u))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(vertex{}.color))
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}
	gl.BindVertexArray(0)

	gl.GenTextures(1, &p.atlas)
	gl.GenSamplers(1, &p.unfiltered)
	for name, value := range map[uint32]int32{
		gl.TEXTURE_MIN_FILTER: gl.NEAREST, gl.TEXTURE_MAG_FILTER: gl.NEAREST, gl.TEXTURE_WRAP_S: gl.CLAMP_TO_EDGE, gl.TEXTURE_WRAP_T: gl.CLAMP_TO_EDGE,
	} {
		gl.SamplerParameteri(p.unfiltered, name, value)
	}
	return p, nil
}

func attachShader(program, stage uint32, source string) {
	shader := gl.CreateShader(stage)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader)
}

// uploadFonts replaces the pixels of the one atlas texture.
func (p *widgetPass) uploadFonts(atlas *imgui.FontAtlas) {
	pixels, width, height, _ := atlas.GetTextureDataAsRGBA32()
	gl.BindTexture(gl.TEXTURE_2D, p.atlas)
	for name, value := range map[uint32]int32{
		gl.TEXTURE_MIN_FILTER: gl.LINEAR, gl.TEXTURE_MAG_FILTER: gl.LINEAR, gl.TEXTURE_WRAP_S: gl.CLAMP_TO_EDGE, gl.TEXTURE_WRAP_T: gl.CLAMP_TO_EDGE,
	} {
		gl.TexParameteri(gl.TEXTURE_2D, name, value)
	}
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
	gl.BindTexture(gl.TEXTURE_2D, 0)
	atlas.SetTexID(imgui.TextureID(p.atlas))
	atlas.ClearTexData()
}

// draw fills the window, of a size in pixels. It leaves blending and the scissor off, and nothing bound.
func (p *widgetPass) draw(data *imgui.DrawData, width, height int) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	gl.Viewport(0, 0, int32(width), int32(height))
	for _, feature := range []uint32{gl.DEPTH_TEST, gl.STENCIL_TEST, gl.CULL_FACE, gl.SCISSOR_TEST} {
		gl.Disable(feature)
	}
	gl.ColorMask(true, true, true, true)
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.SCISSOR_TEST)
	gl.BlendEquation(gl.FUNC_ADD)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindVertexArray(p.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.vertices)
	screen := data.DisplaySize()
	for i, program := range p.programs {
		gl.UseProgram(program)
		gl.Uniform2f(p.screenUniforms[i], screen.X, screen.Y)
	}
	density := imgui.Vec2{X: float32(width) / screen.X, Y: float32(height) / screen.Y}
	for _, list := range unsafe.Slice(data.CData.CmdLists.Data, data.CData.CmdLists.Size) {
		p.drawList(imgui.NewDrawListFromC(list), density, int32(height))
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.BLEND)
	gl.BindSampler(0, 0)
	gl.BindTexture(gl.TEXTURE_2D, 0)
	gl.BindVertexArray(0)
	gl.UseProgram(0)
}

func (p *widgetPass) drawList(list *imgui.DrawList, density imgui.Vec2, height int32) {
	vertices := unsafe.Slice((*vertex)(unsafe.Pointer(list.CData.VtxBuffer.Data)), list.CData.VtxBuffer.Size)
	indices := unsafe.Slice((*uint16)(unsafe.Pointer(list.CData.IdxBuffer.Data)), list.CData.IdxBuffer.Size)
	if len(indices) == 0 {
		return
	}
	gl.BufferData(gl.ARRAY_BUFFER, len(vertices)*int(unsafe.Sizeof(vertex{})), unsafe.Pointer(&vertices[0]), gl.STREAM_DRAW)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 2*len(indices), unsafe.Pointer(&indices[0]), gl.STREAM_DRAW)
	for _, command := range unsafe.Slice(list.CData.CmdBuffer.Data, list.CData.CmdBuffer.Size) {
		clip := imgui.NewDrawCmdFromC(&command).ClipRect()
		left := int32(clip.X * density.X)
		top := int32(clip.Y * density.Y)
		right := int32(clip.Z * density.X)
		bottom := int32(clip.W * density.Y)
		if right <= left || bottom <= top {
			continue
		}
		gl.Scissor(left, height-bottom, right-left, bottom-top)
		gl.BindTexture(gl.TEXTURE_2D, uint32(command.TextureId))
		own := vertices[command.VtxOffset:]
		end := int(command.IdxOffset + command.ElemCount)
		for first := int(command.IdxOffset); first < end; {
			how, count, sampler := shadePicture, end-first, uint32(0)
			if uint32(command.TextureId) == p.atlas {
				how, count = nextRun(own, indices[first:end])
			} else if isUnscaled(own[indices[first]], own[indices[first+2]], density) {
				sampler = p.unfiltered
			}
			gl.BindSampler(0, sampler)
			gl.UseProgram(p.programs[how])
			if how == shadeSolid || how == shadePicture {
				gl.Disable(gl.BLEND)
			} else {
				gl.Enable(gl.BLEND)
			}
			gl.DrawElementsBaseVertexWithOffset(gl.TRIANGLES, int32(count), gl.UNSIGNED_SHORT, uintptr(2*first), int32(command.VtxOffset))
			first += count
		}
	}
}

// isUnscaled reports whether the bound texture has a texel for each pixel between two opposite corners.
func isUnscaled(a, b vertex, density imgui.Vec2) bool {
	var width, height int32
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_WIDTH, &width)
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_HEIGHT, &height)
	matches := func(pixels, texels float32) bool { return geom.Abs(geom.Abs(pixels)-geom.Abs(texels)) < 1 }
	return matches((b.x-a.x)*density.X, (b.u-a.u)*float32(width)) && matches((b.y-a.y)*density.Y, (b.v-a.v)*float32(height))
}

// nextRun returns the first triangle's shading, and the number of indices that share it.
func nextRun(vertices []vertex, indices []uint16) (how shading, count int) {
	for ; count < len(indices); count += 3 {
		this := shadingOf(&vertices[indices[count]], &vertices[indices[count+1]], &vertices[indices[count+2]])
		if count > 0 && this != how {
			break
		}
		how = this
	}
	return how, count
}

func shadingOf(a, b, c *vertex) shading {
	// Shapes take the atlas's one white texel at every corner.
	alike := func(other *vertex) bool { return a.u == other.u && a.v == other.v && a.color == other.color }
	plain := alike(b) && alike(c)
	switch {
	case !plain || geom.Abs((b.x-a.x)*(c.y-a.y)-(b.y-a.y)*(c.x-a.x)) < 2*largeTriangle:
		return shadeGlyphs
	case a.color>>24 == 0xff:
		return shadeSolid
	}
	return shadeTint
}
