//go:build cgo

package render

import (
	"embed"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Each file but common.glsl is one program, with its two stages under VERTEX and
// FRAGMENT. Both stages begin with common.glsl.
//
//go:embed shaders/*.glsl
var shaders embed.FS

// program builds shaders/NAME.glsl. A failure is added to d.err.
func (d *device) program(name string) uint32 {
	common, commonErr := shaders.ReadFile("shaders/common.glsl")
	source, sourceErr := shaders.ReadFile("shaders/" + name + ".glsl")
	d.err = errors.Join(d.err, commonErr, sourceErr)
	return d.link(name, string(common)+"#line 1\n"+string(source))
}

func (d *device) link(name, source string) uint32 {
	program := gl.CreateProgram()
	d.deletions = append(d.deletions, func() { gl.DeleteProgram(program) })
	err := errors.Join(attachShader(program, gl.VERTEX_SHADER, "VERTEX", source), attachShader(program, gl.FRAGMENT_SHADER, "FRAGMENT", source))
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

func attachShader(program, stage uint32, stageName, source string) error {
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader) // it lasts while it is attached
	text, free := gl.Strs("#version 330 core\n#define " + stageName + "\n" + source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return buildError(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// buildError returns the log of a shader or program whose status is failure.
func buildError(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var succeeded, length int32
	if get(object, status, &succeeded); succeeded == gl.TRUE {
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
