// Package level reads level geometry from the files that modelling tools export
// (OBJ, glTF and GLB), and from Moving AI grid maps.
//
// [Read] returns triangles as the file has them. Scale, up axis, offset and
// layers are the project's to apply. [ReadAll] also gives their materials.
package level
