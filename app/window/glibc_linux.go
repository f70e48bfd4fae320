//go:build cgo

package window

// ImGui's prebuilt archive calls one function that arrived in glibc 2.38. Supplying
// it lets the archive link on Debian 12 and Ubuntu 22.04.

/*
#include <stdarg.h>
#include <stdio.h>
#if !defined(__GLIBC__) || (__GLIBC__ == 2 && __GLIBC_MINOR__ < 38)
__attribute__((weak)) int __isoc23_sscanf(const char *text, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	int matched = vsscanf(text, format, arguments);
	va_end(arguments);
	return matched;
}
#endif
*/
import "C"
