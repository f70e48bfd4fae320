// Generate writes the built-in knight to the GLB file that its argument names.
//
// The knight faces +Z with +X on his left. Angles are in degrees, and lengths are in
// metres before knightScale.
package main

import (
	"log"
	"os"

	"github.com/qmuntal/gltf"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE.glb")
	}
	if err := gltf.SaveBinary(knightDocument(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
