// Package montage plays timelines whose notifies and windows drive gameplay.
//
// To play one, describe it as a [Montage], compile it with [NewTimeline], and
// advance a [Player] over it. Any way of splitting a span of time into steps
// gives the same events in the same order. [Player.Retarget] swaps in an edited
// timeline while it plays.
//
// For root motion, compile it with a [Library] of clips, and move the
// owner by [Player.TakeStride] after each step. To pose a [Skeleton], find the
// segment with [Montage.SegmentAt] and call [Clip.Sample].
package montage
