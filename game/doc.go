// Package game connects the browser's entry point, wasm/, to the packages under
// internal/, which it cannot import. It has no API outside the browser.
package game
