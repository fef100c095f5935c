//go:build !js

package window

const inBrowser = false

func download(string, []byte) {}

func askBeforeLeavingPage(func() bool) {}
