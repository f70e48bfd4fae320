//go:build cgo

package window

// ImGui's stock GLFW backend is in the archive that package imgui
// links, but has no Go binding. This file is that binding.

/*
#include <stdbool.h>
#include <stdlib.h>

bool ImGui_ImplGlfw_InitForOpenGL(void *window, bool installCallbacks);
void ImGui_ImplGlfw_NewFrame(void);
void ImGui_ImplGlfw_Shutdown(void);

// go-gl/glfw queues GLFW's errors and panics at its next call. ImGui reads the
// clipboard from C, so pasting with no text on it would crash. Drop that one error.
enum { formatUnavailable = 0x00010009 };
typedef void (*errorCallback)(int, const char *);
errorCallback glfwSetErrorCallback(errorCallback);
static errorCallback forwardError;

static void filterError(int code, const char *message) {
	if (code != formatUnavailable && forwardError) forwardError(code, message);
}

static void installErrorFilter(void) {
	errorCallback previous = glfwSetErrorCallback(filterError);
	if (previous != filterError) forwardError = previous;
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// startPlatform feeds the window's input to ImGui, which passes it on to the
// callbacks that were set before this call.
func startPlatform(native *glfw.Window) bool {
	C.installErrorFilter()
	return bool(C.ImGui_ImplGlfw_InitForOpenGL(native.Handle(), true))
}

func beginPlatformFrame() { C.ImGui_ImplGlfw_NewFrame() }
func stopPlatform()       { C.ImGui_ImplGlfw_Shutdown() }

// copyToC returns a copy of a slice in C's memory, for ImGui to keep.
func copyToC[T byte | uint32](values []T) unsafe.Pointer {
	size := len(values) * int(unsafe.Sizeof(values[0]))
	return C.CBytes(unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), size))
}

func freeC(copied unsafe.Pointer) { C.free(copied) }
