// Package projects opens Swarmlab projects, for a program that plays what was authored.
//
// [Open] reads and checks a project. [Project.NewWorld] bakes its level and
// returns a world to step, and [Project.Take] returns input to step it with.
package projects
