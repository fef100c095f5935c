//go:build !js

package panel

// InBrowser is set where there is no disk.
const InBrowser = false

func download(string, []byte) {}

// AskBeforeLeavingPage has a browser ask the person, whenever there are unsaved changes.
func AskBeforeLeavingPage(func() bool) {}
