// Package when reads times as people type them.
package when
