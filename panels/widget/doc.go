// Package widget holds the theme and the small widgets that panels share.
//
// ImGui reads % as a format and ## as the end of a label. Every function here
// shows its text as it is, so any text from a user or a file must go through one.
package widget
