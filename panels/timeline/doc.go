// Package timeline is the Montage Timeline panel.
//
// The tracks are one widget. Markers are laid out once for each version of the
// rules and hit-tested in plain Go, so that hundreds of them cost little.
package timeline
