package panel

import "syscall/js"

// InBrowser is set where there is no disk.
const InBrowser = true

func download(name string, data []byte) {
	global := js.Global()
	array := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	link := global.Get("document").Call("createElement", "a")
	link.Set("href", global.Get("URL").Call("createObjectURL", global.Get("Blob").New([]any{array})))
	link.Set("download", name)
	link.Call("click")
}

// AskBeforeLeavingPage has a browser ask the person, whenever there are unsaved changes.
func AskBeforeLeavingPage(unsaved func() bool) {
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if unsaved() {
			args[0].Call("preventDefault")
		}
		return nil
	}))
}
