//go:build !js

package view

const inBrowser = false

func download(string, []byte) {}

func askBeforeLeavingPage(func() bool) {}
