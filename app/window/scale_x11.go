//go:build cgo && linux && !wayland

package window

/*
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

Display *glfwGetX11Display(void);

static double currentDPI(void) {
	Display *display = glfwGetX11Display();
	Atom type;
	int format;
	unsigned long length, left;
	unsigned char *resources = NULL;
	XGetWindowProperty(display, RootWindow(display, 0), XA_RESOURCE_MANAGER, 0, 1 << 18, False, XA_STRING, &type, &format, &length, &left, &resources);
	if (!resources) return 0;
	const char key[] = "Xft.dpi:";
	const char *found = strstr((char *)resources, key);
	double dpi = found ? atof(found + strlen(key)) : 0;
	XFree(resources);
	return dpi;
}
*/
import "C"

import "github.com/go-gl/glfw/v3.3/glfw"

// contentScale reads Xft.dpi afresh, because GLFW reads it only when it starts.
func contentScale(native *glfw.Window) float32 {
	if dpi := float32(C.currentDPI()); dpi > 0 {
		return dpi / 96
	}
	scale, _ := native.GetContentScale()
	return scale
}
