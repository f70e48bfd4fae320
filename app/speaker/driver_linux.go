//go:build cgo

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void discard(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void quieten(void) { snd_lib_error_set_handler(discard); }
*/
import "C"

// silenceDriverLog stops ALSA from printing a dozen lines for each device that is not there. Its errors still come back.
func silenceDriverLog() { C.quieten() }
