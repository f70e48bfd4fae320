package meshopt

import (
	"encoding/binary"
	"math/bits"
)

// Elements come in blocks. A block holds the changes of each byte of an element apart, in groups of 16.
const groupSize, maxBlockElements, maxBlockBytes = 16, 256, 8192

// The bits that each change in a group takes, by the group's two header bits.
var (
	version0Widths = [4]int{0, 2, 4, 8}
	version1Widths = [2][4]int{{0, 1, 2, 4}, {1, 2, 4, 8}} // by the byte's control mode
)

// The other control modes of version 1.
const controlZeros, controlLiteral = 2, 3

func decodeAttributes(out []byte, stride int, data []byte) bool {
	if len(data) == 0 || data[0]&^1 != 0xa0 {
		return false
	}
	version1, channels := data[0] == 0xa1, stride/4
	tail, padded := stride, max(stride, 32)
	if version1 {
		tail, padded = stride+channels, max(stride+channels, 24)
	}
	if len(data) < 1+padded {
		return false
	}
	in := input{rest: data[1 : len(data)-padded]}
	previous, modes := data[len(data)-tail:][:stride], zeros[:channels]
	if version1 {
		modes = data[len(data)-channels:]
	}
	blockBytes := min(maxBlockBytes/stride&^(groupSize-1), maxBlockElements) * stride
	for len(out) > 0 && !in.failed {
		block := out[:min(len(out), blockBytes)]
		out = out[len(block):]
		readChanges(&in, block, stride, version1)
		for ; len(block) > 0; block = block[stride:] {
			if !addChanges(block[:stride], previous, modes) {
				return false
			}
			previous = block[:stride]
		}
	}
	return in.finished()
}

// readChanges fills a block with each element's encoded changes from the one before.
func readChanges(in *input, block []byte, stride int, version1 bool) {
	var controls []byte
	if version1 {
		controls = in.take(stride / 4)
	}
	count := len(block) / stride
	for place := range stride {
		var changes [maxBlockElements]byte
		if !version1 {
			readGroups(in, &changes, count, &version0Widths)
		} else if control := twoBits(controls, place); control == controlLiteral {
			copy(changes[:], in.take(count))
		} else if control != controlZeros {
			readGroups(in, &changes, count, &version1Widths[control])
		}
		for i, change := range changes[:count] {
			block[i*stride+place] = change
		}
	}
}

func twoBits(packed []byte, index int) byte { return packed[index/4] >> (index % 4 * 2) & 3 }

func readGroups(in *input, changes *[maxBlockElements]byte, count int, widths *[4]int) {
	groups := (count + groupSize - 1) / groupSize
	header := in.take((groups + 3) / 4)
	for g := range groups {
		group, width := changes[g*groupSize:][:groupSize], widths[twoBits(header, g)]
		packed := in.take(groupSize * width / 8)
		if width == 0 || width == 8 {
			copy(group, packed)
			continue
		}
		escape := byte(1)<<width - 1 // stands for a change that follows as a whole byte
		for i := range group {
			shift := 8 - width - i*width%8
			if width == 1 {
				shift = i % 8
			}
			group[i] = packed[i*width/8] >> shift & escape
			if group[i] == escape {
				group[i] = in.take(1)[0]
			}
		}
	}
}

// addChanges turns an element's changes into its bytes, four at a time. It reports false for an unknown mode.
func addChanges(element, previous, modes []byte) bool {
	order := binary.LittleEndian
	for channel, mode := range modes {
		own, before := element[4*channel:][:4], previous[4*channel:]
		switch {
		case mode == 0:
			for i := range own {
				own[i] = before[i] + unzigzag(own[i])
			}
		case mode == 1:
			order.PutUint16(own, order.Uint16(before)+unzigzag(order.Uint16(own)))
			order.PutUint16(own[2:], order.Uint16(before[2:])+unzigzag(order.Uint16(own[2:])))
		case mode&15 == 2:
			order.PutUint32(own, order.Uint32(before)^bits.RotateLeft32(order.Uint32(own), -int(mode>>4)))
		default:
			return false
		}
	}
	return true
}
