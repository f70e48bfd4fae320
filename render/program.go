//go:build cgo

package render

import (
	"embed"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Each .glsl file but common and the includes is one program, with its two stages under VERTEX and
// FRAGMENT. Every stage begins with common.glsl.
//
//go:embed shaders
var shaders embed.FS

// includes are the files that a program may name after #include.
var includes = []string{"actor", "material"}

// stage is one shader of a program.
type stage struct {
	kind   uint32
	header string
}

var (
	drawStages = []stage{
		{gl.VERTEX_SHADER, "#version 330 core\n#define VERTEX\n"},
		{gl.FRAGMENT_SHADER, "#version 330 core\n#define FRAGMENT\n"},
	}
	computeStages = []stage{{gl.COMPUTE_SHADER, "#version 430 core\n"}}
)

// program builds shaders/NAME.glsl with some macros defined. A failure is added to d.err.
func (d *device) program(name string, defines ...string) uint32 {
	source := d.source("common.glsl")
	for _, define := range defines {
		source += "#define " + define + "\n"
	}
	body := d.source(name + ".glsl")
	for _, include := range includes {
		body = strings.Replace(body, "#include "+include+"\n", d.source(include+".glsl"), 1)
	}
	return d.link(name, source+"#line 1\n"+body, drawStages)
}

func (d *device) computeProgram(name string) uint32 {
	return d.link(name, d.source("common.glsl")+"#line 1\n"+d.source(name+".comp"), computeStages)
}

func (d *device) source(file string) string {
	text, err := shaders.ReadFile("shaders/" + file)
	d.err = errors.Join(d.err, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (d *device) link(name, source string, stages []stage) uint32 {
	program := gl.CreateProgram()
	d.deletions = append(d.deletions, func() { gl.DeleteProgram(program) })
	var err error
	for _, stage := range stages {
		err = errors.Join(err, attachShader(program, stage.kind, stage.header+source))
	}
	if err == nil {
		gl.LinkProgram(program)
		err = buildError(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog)
	}
	if err != nil {
		d.err = errors.Join(d.err, fmt.Errorf("the %s shader does not compile: %w", name, err))
		return program
	}
	if block := gl.GetUniformBlockIndex(program, gl.Str("Frame\x00")); block != gl.INVALID_INDEX {
		gl.UniformBlockBinding(program, block, frameBinding)
	}
	return program
}

func attachShader(program, kind uint32, source string) error {
	shader := gl.CreateShader(kind)
	defer gl.DeleteShader(shader) // it lasts while it is attached
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return buildError(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// buildError returns the log of a shader or program whose status is failure.
func buildError(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var succeeded, length int32
	get(object, status, &succeeded)
	if succeeded == gl.TRUE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return errors.New(strings.TrimSpace(string(log[:length])))
}

// uniform finds a uniform, unless a shader has failed and there will be no drawing.
func (d *device) uniform(program uint32, name string) int32 {
	if d.err != nil {
		return -1
	}
	return gl.GetUniformLocation(program, gl.Str(name+"\x00"))
}
