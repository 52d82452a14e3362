// Package game connects the browser's entry point, wasm/, and the page's packer
// to the packages under internal/, which they cannot import.
package game
