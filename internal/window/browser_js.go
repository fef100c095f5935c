package window

import "syscall/js"

const inBrowser = true

func download(name string, data []byte) {
	global := js.Global()
	array := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	link := global.Get("document").Call("createElement", "a")
	link.Set("href", global.Get("URL").Call("createObjectURL", global.Get("Blob").New([]any{array})))
	link.Set("download", name)
	link.Call("click")
}

func askBeforeLeavingPage(unsaved func() bool) {
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if unsaved() {
			args[0].Call("preventDefault")
		}
		return nil
	}))
}
