//go:build cgo

package render

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// device makes the OpenGL objects and remembers them, so that none can leak.
type device struct {
	deletions []func()
	err       error // from every shader that failed
	drawCalls int
}

// create makes one object, given the pair of functions for its type.
func (d *device) create(generate, remove func(int32, *uint32)) uint32 {
	var name uint32
	generate(1, &name)
	d.deletions = append(d.deletions, func() { remove(1, &name) })
	return name
}

func (d *device) release() {
	for _, remove := range d.deletions {
		remove()
	}
	d.deletions = nil
}

func (d *device) buffer() uint32 { return d.create(gl.GenBuffers, gl.DeleteBuffers) }

// texture makes a texture without mipmaps and leaves it bound.
func (d *device) texture(filter int32) uint32 {
	name := d.create(gl.GenTextures, gl.DeleteTextures)
	gl.BindTexture(gl.TEXTURE_2D, name)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return name
}

// attribute is one field of a struct in a buffer. Bytes reach the shader as fractions.
type attribute struct {
	count int32
	kind  uint32
}

func floats(count int32) attribute      { return attribute{count, gl.FLOAT} }
func fourBytes() attribute              { return attribute{4, gl.UNSIGNED_BYTE} }
func signedBytes(count int32) attribute { return attribute{count, gl.BYTE} }

func (a attribute) size() int32 {
	if a.kind == gl.FLOAT {
		return 4 * a.count
	}
	return a.count
}

// point makes a location of the bound vertex array read this field from the bound buffer.
func (a attribute) point(location uint32, stride int32, offset uintptr, divisor uint32) {
	gl.EnableVertexAttribArray(location)
	gl.VertexAttribPointerWithOffset(location, a.count, a.kind, a.kind != gl.FLOAT, stride, offset)
	gl.VertexAttribDivisor(location, divisor)
}

// layout lists every field of a struct without padding, in order.
type layout []attribute

// batch is the input of one draw call. Shader locations count through the fields of
// a vertex, then those of an instance.
type batch struct {
	device              *device
	array               uint32
	vertices, instances uint32 // buffers; 0 where there is no layout
}

// batch makes a batch and leaves its vertex array bound.
func (d *device) batch(vertex, instance layout) batch {
	b := batch{device: d, array: d.create(gl.GenVertexArrays, gl.DeleteVertexArrays)}
	gl.BindVertexArray(b.array)
	b.vertices = d.attach(vertex, 0, 0)
	b.instances = d.attach(instance, len(vertex), 1)
	return b
}

func (d *device) attach(fields layout, firstLocation int, divisor uint32) (buffer uint32) {
	if len(fields) == 0 {
		return 0
	}
	buffer = d.buffer()
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	var stride, offset int32
	for _, field := range fields {
		stride += field.size()
	}
	for i, field := range fields {
		field.point(uint32(firstLocation+i), stride, uintptr(offset), divisor)
		offset += field.size()
	}
	return buffer
}

func (b batch) draw(vertices int) {
	gl.BindVertexArray(b.array)
	gl.DrawArrays(gl.TRIANGLES, 0, int32(vertices))
	b.device.drawCalls++
}

func (b batch) drawQuads(instances int) {
	gl.BindVertexArray(b.array)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(instances))
	b.device.drawCalls++
}

// indexedBatch is a batch of triangles that share vertices.
type indexedBatch struct {
	batch
	indices uint32
}

func (d *device) indexedBatch(vertex layout) indexedBatch {
	b := indexedBatch{d.batch(vertex, nil), d.buffer()}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, b.indices)
	return b
}

func (b indexedBatch) drawTriangles(indices int) { b.drawRange(0, indices) }

// indexBytes is the size of an index.
const indexBytes = 4

func (b indexedBatch) drawRange(first, indices int) {
	gl.BindVertexArray(b.array)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(indices), gl.UNSIGNED_INT, uintptr(first*indexBytes))
	b.device.drawCalls++
}

// upload replaces a buffer's storage, so it never waits for a draw that still reads
// the old. T holds no pointers.
func upload[T comparable](buffer uint32, values []T, usage uint32) {
	var data unsafe.Pointer
	if len(values) > 0 {
		data = unsafe.Pointer(&values[0])
	}
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	gl.BufferData(gl.ARRAY_BUFFER, len(values)*int(unsafe.Sizeof(values[0])), data, usage)
}
