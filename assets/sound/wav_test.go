package sound

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
)

func chunk(id string, body []byte) []byte {
	return slices.Concat(sized(id, uint32(len(body)), body), make([]byte, len(body)%2))
}

func sized(id string, size uint32, body []byte) []byte {
	return append(le.AppendUint32([]byte(id), size), body...)
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func header(tag, channels uint16, rate uint32, bits uint16) []byte {
	align := channels * bits / 8
	b := le.AppendUint32(le.AppendUint16(le.AppendUint16(nil, tag), channels), rate)
	return le.AppendUint16(le.AppendUint16(le.AppendUint32(b, rate*uint32(align)), align), bits)
}

func extensible(tag, channels, bits uint16) []byte {
	guid := append(le.AppendUint16(nil, tag), "\x00\x00\x00\x00\x10\x00\x80\x00\x00\xAA\x00\x38\x9B\x71"...)
	return slices.Concat(header(tagExtensible, channels, 8000, bits), []byte{22, 0, byte(bits), 0, 0, 0, 0, 0}, guid)
}

// readable are files that each hold 0.5 and -0.25 at 8 kHz.
func readable() map[string][]byte {
	mono := chunk("fmt ", header(tagPCM, 1, 8000, 16))
	pcm16 := []byte{0, 0x40, 0, 0xE0}
	pcm24, data := []byte{0, 0, 0x40, 0, 0, 0xE0}, chunk("data", pcm16)
	floats := le.AppendUint32(le.AppendUint32(nil, math.Float32bits(0.5)), math.Float32bits(-0.25))
	doubles := le.AppendUint64(le.AppendUint64(nil, math.Float64bits(0.5)), math.Float64bits(-0.25))
	file := func(header, samples []byte) []byte { return riff(chunk("fmt ", header), chunk("data", samples)) }
	return map[string][]byte{
		"8 bits":             file(header(tagPCM, 1, 8000, 8), []byte{192, 96}),
		"16 bits":            riff(mono, data),
		"24 bits":            file(header(tagPCM, 1, 8000, 24), pcm24),
		"32 bits":            file(header(tagPCM, 1, 8000, 32), []byte{0, 0, 0, 0x40, 0, 0, 0, 0xE0}),
		"float":              file(append(header(tagFloat, 1, 8000, 32), 0, 0), floats),
		"double":             file(header(tagFloat, 1, 8000, 64), doubles),
		"extensible":         file(extensible(tagPCM, 1, 24), pcm24),
		"extensible float":   file(extensible(tagFloat, 1, 32), floats),
		"stereo":             file(header(tagPCM, 2, 8000, 8), []byte{224, 160, 128, 64}),
		"5.1":                file(extensible(tagPCM, 6, 8), append(bytes.Repeat([]byte{192}, 6), bytes.Repeat([]byte{96}, 6)...)),
		"other chunks":       riff(chunk("JUNK", make([]byte, 28)), mono, chunk("bext", []byte("odd")), data, chunk("LIST", []byte("INFO"))),
		"no padding":         riff(mono, sized("note", 3, []byte("odd")), data),
		"padded with space":  riff(mono, sized("note", 3, []byte("odd ")), data),
		"data first":         riff(data, mono),
		"streamed with 0":    sized("RIFF", 0, slices.Concat([]byte("WAVE"), mono, sized("data", 0, pcm16))),
		"streamed with -1":   sized("RIFF", math.MaxUint32, slices.Concat([]byte("WAVE"), mono, sized("data", math.MaxUint32, pcm16))),
		"cut in mid-sample":  slices.Concat(riff(mono), sized("data", 4000, append(pcm16, 7))),
		"a tag after it all": append(riff(mono, data), "ID3\x03 and so on"...),
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, file := range readable() {
		if clip, err := Decode(file); err != nil || clip.Rate != 8000 || !slices.Equal(clip.Samples, []float32{0.5, -0.25}) {
			t.Errorf("%s gave %v, %v", name, clip, err)
		}
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	with := func(header []byte) []byte { return riff(chunk("fmt ", header), chunk("data", make([]byte, 64))) }
	mono := chunk("fmt ", header(tagPCM, 1, 1000, 8))
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"empty", nil},
		{"not a WAV", []byte("hello")},
		{"is MP3", []byte("ID3\x04")},
		{"is MP3", []byte{0xFF, 0xFB, 0x90}},
		{"is OGG", []byte("OggS\x00")},
		{"is FLAC", []byte("fLaC")},
		{"Git LFS", []byte("version https://git-lfs.github.com/spec/v1")},
		{"as ADPCM", with(header(2, 1, 8000, 4))},
		{"as IMA ADPCM", with(extensible(0x11, 1, 4))},
		{"as MP3", with(header(0x55, 2, 44100, 0))},
		{"no channels", with(header(tagPCM, 0, 8000, 16))},
		{"0 Hz", with(header(tagPCM, 1, 0, 16))},
		{"16 bits", with(header(tagFloat, 1, 8000, 16))},
		{"cut short", riff(mono)[:26]},
		{"no samples", riff(mono, chunk("data", nil), chunk("LIST", []byte("INFO")))},
		{"lasts 301 s", riff(mono, chunk("data", make([]byte, 301_000)))},
		{"64 MiB", make([]byte, MaxBytes+1)},
	} {
		if _, err := Decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("wanted %q, got %v", c.want, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range readable() {
		f.Add(file)
	}
	f.Add(riff(chunk("fmt ", header(tagFloat, 1, 8000, 32)), chunk("data", []byte{0, 0, 0xC0, 0x7F, 0, 0, 0x80, 0xFF}))) // NaN and -Inf
	f.Fuzz(func(t *testing.T, file []byte) {
		clip, err := Decode(file)
		if err != nil {
			return
		}
		wild := func(s float32) bool { return !(s >= -maxFloat && s <= maxFloat) }
		if len(clip.Samples) == 0 || len(clip.Samples) > len(file) || clip.Seconds() > maxSeconds || slices.ContainsFunc(clip.Samples, wild) {
			t.Errorf("it gave %v", clip)
		}
	})
}
