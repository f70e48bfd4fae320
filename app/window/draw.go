//go:build cgo

package window

import (
	"errors"
	"image"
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
	gl_Position = vec4(position / screen * 2 - 1, 0, 1);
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

	// The window's picture is kept, so that only its damage is drawn again. It has the top row first and blue before red,
	// as a window's own memory does, because a software driver then copies it there ten times as fast.
	canvas, pixels uint32 // a framebuffer and its texture
	canvasSize     image.Point
	damage         damage
	chosen         []uint16 // the indices in hand
	uploaded       *vertex  // the first of the list in the vertex buffer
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

	gl.GenFramebuffers(1, &p.canvas)
	gl.GenTextures(1, &p.pixels)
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
	p.damage.repaint(p.atlas)
	atlas.ClearTexData()
}

// draw brings the canvas, of a size in pixels, up to date, and reports whether that changed it.
// It leaves blending and the scissor off, and nothing bound.
func (p *widgetPass) draw(data *imgui.DrawData, size image.Point) bool {
	regions := p.damage.find(data, size)
	if len(regions) == 0 {
		return false
	}
	p.bindCanvas(size)
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	for _, feature := range []uint32{gl.DEPTH_TEST, gl.STENCIL_TEST, gl.CULL_FACE, gl.SCISSOR_TEST} {
		gl.Disable(feature)
	}
	gl.ColorMask(true, true, true, true)
	gl.ClearColor(0, 0, 0, 1)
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
	density := imgui.Vec2{X: float32(size.X) / screen.X, Y: float32(size.Y) / screen.Y}
	p.uploaded = nil
	for _, region := range regions { // they may overlap, so each is cleared just before it is drawn
		pixels := image.Rectangle{region.Min.Mul(tileSize), region.Max.Mul(tileSize)}
		p.scissor(pixels)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		for i := range p.damage.batches {
			b := &p.damage.batches[i]
			if clip := b.clip.Intersect(pixels); !clip.Empty() {
				p.chosen = p.damage.appendWithin(p.chosen[:0], b, region)
				p.drawChosen(b, clip, density)
			}
		}
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.BLEND)
	gl.BindSampler(0, 0)
	gl.BindTexture(gl.TEXTURE_2D, 0)
	gl.BindVertexArray(0)
	gl.UseProgram(0)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	return true
}

func (p *widgetPass) bindCanvas(size image.Point) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.canvas)
	if size != p.canvasSize {
		p.canvasSize = size
		gl.BindTexture(gl.TEXTURE_2D, p.pixels)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.pixels, 0)
		gl.BindTexture(gl.TEXTURE_2D, 0)
	}
}

// show copies the canvas to the window.
func (p *widgetPass) show() {
	width, height := int32(p.canvasSize.X), int32(p.canvasSize.Y)
	gl.Disable(gl.SCISSOR_TEST)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.canvas)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	gl.BlitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
}

func (p *widgetPass) scissor(r image.Rectangle) {
	gl.Scissor(int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()))
}

// drawChosen draws the chosen triangles of a batch.
func (p *widgetPass) drawChosen(b *batch, clip image.Rectangle, density imgui.Vec2) {
	indices, own := p.chosen, b.vertices[b.offset:]
	if len(indices) == 0 {
		return
	}
	if p.uploaded != &b.vertices[0] {
		p.uploaded = &b.vertices[0]
		gl.BufferData(gl.ARRAY_BUFFER, len(b.vertices)*int(unsafe.Sizeof(vertex{})), unsafe.Pointer(p.uploaded), gl.STREAM_DRAW)
	}
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 2*len(indices), unsafe.Pointer(&indices[0]), gl.STREAM_DRAW)
	p.scissor(clip)
	gl.BindTexture(gl.TEXTURE_2D, b.texture)
	for first := 0; first < len(indices); {
		how, count, sampler := shadePicture, len(indices)-first, uint32(0)
		if b.texture == p.atlas {
			how, count = nextRun(own, indices[first:])
		} else if whole := b.indices[p.damage.triangles[b.from].first:]; isUnscaled(own[whole[0]], own[whole[2]], density) {
			sampler = p.unfiltered
		}
		gl.BindSampler(0, sampler)
		gl.UseProgram(p.programs[how])
		if how == shadeSolid || how == shadePicture {
			gl.Disable(gl.BLEND)
		} else {
			gl.Enable(gl.BLEND)
		}
		gl.DrawElementsBaseVertexWithOffset(gl.TRIANGLES, int32(count), gl.UNSIGNED_SHORT, uintptr(2*first), int32(b.offset))
		first += count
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
