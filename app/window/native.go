//go:build cgo

package window

import (
	"errors"
	"fmt"
	"io"
	"log"
	"runtime"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// ErrNoDisplay is returned by Open when there is no screen to open a window on.
var ErrNoDisplay = errors.New("cannot open a display")

// ErrOldOpenGL is returned by Open when the driver gives no context that is new enough.
var ErrOldOpenGL = errors.New("the editor needs OpenGL 3.3 or newer, which this graphics driver does not offer")

// GLFW works only on the thread that the program started on.
func init() { runtime.LockOSThread() }

// startGLFW connects to the display. When there is none glfw.Init only logs the
// fact, and it is the next call that fails, by panicking.
func startGLFW() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if failure := recover(); failure != nil {
			if _, fromGLFW := failure.(*glfw.Error); !fromGLFW {
				panic(failure)
			}
			err = ErrNoDisplay
		}
	}()
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	glfw.DefaultWindowHints()
	return nil
}

// openNative opens an invisible window with the newest core context that is of use,
// and makes the context current.
func openNative(options Options) (*glfw.Window, error) {
	if err := startGLFW(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.DepthBits, 0) // the scene has its own, and widgets need none
	glfw.WindowHint(glfw.StencilBits, 0)
	if options.Mode == Interactive {
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	} else {
		glfw.WindowHint(glfw.CocoaRetinaFramebuffer, glfw.False)
	}

	var cause error
	for _, version := range [][2]int{{4, 3}, {4, 1}, {3, 3}} {
		glfw.WindowHint(glfw.ContextVersionMajor, version[0])
		glfw.WindowHint(glfw.ContextVersionMinor, version[1])
		var native *glfw.Window
		// CreateWindow can return neither a window nor an error.
		native, cause = glfw.CreateWindow(options.Width, options.Height, options.Title, nil, nil)
		if native == nil {
			continue
		}
		native.MakeContextCurrent()
		cause = gl.Init()
		if cause == nil {
			return native, nil
		}
		native.Destroy()
	}
	glfw.Terminate()
	if cause == nil {
		return nil, ErrOldOpenGL
	}
	return nil, fmt.Errorf("%w (%w)", ErrOldOpenGL, cause)
}

// fitMonitor shrinks the window to the primary monitor's free area and centres it there.
func fitMonitor(native *glfw.Window) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	x, y, freeWidth, freeHeight := monitor.GetWorkarea()
	left, top, right, bottom := native.GetFrameSize()
	freeWidth -= left + right
	freeHeight -= top + bottom
	if freeWidth <= 0 || freeHeight <= 0 {
		return
	}
	width, height := native.GetSize()
	width, height = min(width, freeWidth), min(height, freeHeight)
	native.SetSize(width, height)
	native.SetPos(x+left+(freeWidth-width)/2, y+top+(freeHeight-height)/2)
}

// monitorScale splits the monitor's scale in two: by how much sizes in the window's
// units must grow, and how many pixels such a unit already has (2 on a Retina screen).
func monitorScale(native *glfw.Window) (scale, density float32) {
	content := contentScale(native)
	pixels, _ := native.GetFramebufferSize()
	units, _ := native.GetSize()
	if content <= 0 || pixels <= 0 || units <= 0 {
		return 1, 1
	}
	density = float32(pixels) / float32(units)
	return content / density, density
}
