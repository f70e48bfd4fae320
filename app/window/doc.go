// Package window runs Dear ImGui, ImPlot and giu's widgets in a window that GLFW owns.
//
// Open a [Window], call [Window.Frame] until [Window.ShouldClose], then close it.
// ImGui's context is global, so one window is open at a time, and every call must
// come from the main goroutine; tests get there through package windowtest.
//
// Any program that links ImGui must import this package, which also supplies what
// ImGui's prebuilt archive needs on older Linux systems.
package window
