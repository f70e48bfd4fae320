// Package level reads level geometry from the files that modelling tools export.
//
// [Read] returns triangles as the file has them. Scale, up axis, offset and
// layers are the project's to apply.
package level
