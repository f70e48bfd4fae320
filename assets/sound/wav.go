package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The limits on a WAV file.
const (
	MaxBytes = 64 << 20

	maxSeconds       = 300
	minRate, maxRate = 1000, 768_000
	maxFloat         = 4 // float files may pass full scale, but not by enough to swamp the mixer
)

const exportAdvice = "export it as a PCM WAV file"

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = fmt.Errorf("it is larger than %d MiB; shorten it, or export it as 16-bit mono", MaxBytes>>20)

// The format tags that can be read.
const (
	tagPCM        = 0x0001
	tagFloat      = 0x0003
	tagExtensible = 0xFFFE
)

var compressions = map[uint16]string{
	0x0002: "ADPCM",
	0x0011: "IMA ADPCM",
	0x0006: "A-law",
	0x0007: "µ-law",
	0x0031: "GSM",
	0x0050: "MPEG",
	0x0055: "MP3",
	0x674F: "OGG Vorbis",
}

var le = binary.LittleEndian

// Decode reads a WAV file and mixes its channels into one. Of a file that was cut short it keeps what is there.
func Decode(file []byte) (*Clip, error) {
	if len(file) > MaxBytes {
		return nil, ErrTooLarge
	}
	if err := checkContainer(file); err != nil {
		return nil, err
	}
	header, data := findChunks(file[12:])
	f, err := readFormat(header)
	if err != nil {
		return nil, err
	}
	frames := len(data) / (f.channels * f.width)
	if frames == 0 {
		return nil, errors.New("it holds no samples")
	}
	if frames > maxSeconds*f.rate {
		return nil, fmt.Errorf("it lasts %.0f s, and the limit is %d s", math.Ceil(float64(frames)/float64(f.rate)), maxSeconds)
	}
	clip := &Clip{Samples: make([]float32, frames), Rate: f.rate}
	for i := range clip.Samples {
		sum := 0.0
		for range f.channels {
			sum += f.sample(data[:f.width])
			data = data[f.width:]
		}
		clip.Samples[i] = float32(sum / float64(f.channels))
	}
	return clip, nil
}

// checkContainer names what a file is if it is not WAV, since renaming is a common way to "convert" one.
func checkContainer(file []byte) error {
	has := func(at int, magic string) bool { return len(file) >= at && bytes.HasPrefix(file[at:], []byte(magic)) }
	kind := ""
	switch {
	case has(8, "WAVE") && (has(0, "RIFF") || has(0, "RF64") || has(0, "BW64")):
		return nil
	case len(file) == 0:
		return errors.New("it is empty")
	case has(0, "version https://git-lfs"):
		return errors.New("it is a Git LFS pointer; fetch the sound with git lfs pull")
	case has(0, "ID3"), len(file) > 1 && file[0] == 0xFF && file[1]&0xE6 == 0xE2:
		kind = "MP3"
	case has(0, "OggS"):
		kind = "OGG"
	case has(0, "fLaC"):
		kind = "FLAC"
	case has(0, "FORM"):
		kind = "AIFF"
	case has(4, "ftyp"):
		kind = "M4A"
	case has(0, "RIFX"):
		kind = "big-endian RIFX"
	default:
		return errors.New("it is not a WAV file")
	}
	return fmt.Errorf("it is %s, which cannot be read; %s", kind, exportAdvice)
}

// findChunks goes by the file's real length, because a recorder that streams cannot go back to fill in its sizes.
func findChunks(rest []byte) (header, data []byte) {
	for len(rest) >= 8 && (header == nil || data == nil) {
		id := string(rest[:4])
		stated := uint64(le.Uint32(rest[4:]))
		body := rest[8:]
		size := int(min(stated, uint64(len(body))))
		if id == "data" && size == 0 && !beginsChunk(body) {
			size = len(body)
		}
		switch id {
		case "fmt ":
			header = body[:size]
		case "data":
			data = body[:size]
		}
		// An odd chunk should be followed by a byte of padding, which some writers leave out.
		rest = body[size:]
		if size%2 == 1 && len(rest) > 0 && (rest[0] == 0 || !hasName(rest) || beginsChunk(rest[1:])) {
			rest = rest[1:]
		}
	}
	return header, data
}

func hasName(b []byte) bool {
	return len(b) >= 8 && !bytes.ContainsFunc(b[:4], func(r rune) bool { return r < ' ' || r > '~' })
}

func beginsChunk(b []byte) bool { return hasName(b) && uint64(le.Uint32(b[4:])) <= uint64(len(b)-8) }

// format is how the samples are stored.
type format struct {
	channels, rate int
	width          int // of one sample, in bytes
	float          bool
}

func readFormat(header []byte) (format, error) {
	if len(header) < 16 {
		return format{}, errors.New("its header is missing or cut short")
	}
	tag := le.Uint16(header)
	align := int(le.Uint16(header[12:]))
	bits := int(le.Uint16(header[14:]))
	if tag == tagExtensible && len(header) >= 26 {
		tag = le.Uint16(header[24:])
	}
	f := format{
		channels: int(le.Uint16(header[2:])),
		rate:     int(le.Uint32(header[4:])),
		width:    (bits + 7) / 8,
		float:    tag == tagFloat,
	}
	if bits == 24 && align == 4*f.channels { // 24 bits at the top of 32
		f.width = 4
	}
	switch {
	case compressions[tag] != "":
		return f, fmt.Errorf("it is compressed as %s, which cannot be read; %s", compressions[tag], exportAdvice)
	case tag != tagPCM && tag != tagFloat:
		return f, fmt.Errorf("it has the unknown encoding %#04x; %s", tag, exportAdvice)
	case f.channels == 0:
		return f, errors.New("it has no channels")
	case f.rate < minRate || f.rate > maxRate:
		return f, fmt.Errorf("its rate of %d Hz is outside %d to %d Hz", f.rate, minRate, maxRate)
	case f.float && bits != 32 && bits != 64, !f.float && (bits < 1 || bits > 32):
		return f, fmt.Errorf("it has samples of %d bits; export it with 16 or 24", bits)
	}
	return f, nil
}

func (f format) sample(b []byte) float64 {
	switch {
	case f.float && f.width == 4:
		return clampSample(float64(math.Float32frombits(le.Uint32(b))))
	case f.float:
		return clampSample(math.Float64frombits(le.Uint64(b)))
	case f.width == 1: // the only width that is unsigned
		return (float64(b[0]) - 128) / 128
	}
	var word uint32
	for _, next := range b {
		word = word>>8 | uint32(next)<<24
	}
	return float64(int32(word)) / (1 << 31)
}

func clampSample(sample float64) float64 {
	if math.IsNaN(sample) {
		return 0
	}
	return min(max(sample, -maxFloat), maxFloat)
}
