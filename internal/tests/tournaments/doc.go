// Package tournaments tests whole tournaments through the API, with servers that die and servers that race.
package tournaments
