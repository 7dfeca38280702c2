// Package promises has only tests. They hold every version to what a release has
// promised: its Go API, commands and routes, and the data that it stored.
// docs/developers/releases.md explains them.
package promises
