package gltffile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
)

// IsAnimated reports whether a glTF or GLB file has a skin or an animation. It reads only the JSON.
func IsAnimated(r io.Reader) bool {
	const headers, byteOrderMark = 20, "\ufeff"
	text := bufio.NewReader(r)
	// Both a short file and a failed skip show as bad JSON below.
	if start, _ := text.Peek(headers); bytes.HasPrefix(start, []byte("glTF")) {
		_, _ = text.Discard(headers)
	} else if bytes.HasPrefix(start, []byte(byteOrderMark)) {
		_, _ = text.Discard(len(byteOrderMark))
	}
	var lists struct{ Skins, Animations []struct{} }
	return json.NewDecoder(text).Decode(&lists) == nil && len(lists.Skins)+len(lists.Animations) > 0
}
