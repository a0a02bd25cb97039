package host

import (
	"errors"
	"syscall/js"

	"qplayground/rl/lab"
)

// Browser reaches the platform through the Page interface of web/src/bridge.ts.
func Browser(page js.Value) *Host {
	return &Host{
		Store:   webStore{page.Get("store")},
		Session: webStore{page.Get("session")},
		Persist: func() { page.Call("persist") },
		BaseURL: page.Get("baseURL").String(),
		Framed:  page.Get("framed").Bool(),
		Frame:   frameOf(page.Get("frame")),
		Copy: func(text string) error {
			if !page.Call("copy", text).Bool() {
				return errors.New("copying is blocked here; select the text and copy it yourself")
			}
			return nil
		},
		Download: func(name string, data []byte) bool {
			return page.Call("download", name, Array(data)).Bool()
		},
		PickFile: func() { page.Call("pickFile") },
		Emit:     func(event string, details map[string]any) { page.Call("emit", event, details) },
		Experiment: func(document string, e *lab.Experiment, deliver func(*lab.Block, error)) func() {
			return inWorkers(page, document, e, deliver)
		},
	}
}

func frameOf(frame js.Value) Frame {
	text := func(name string) string { return frame.Get(name).String() }
	return Frame{HostOrigin: text("hostOrigin"), Referrer: text("referrer"), Name: text("name"), Twins: frame.Get("twins").Int(), Position: text("position")}
}

func inWorkers(page js.Value, document string, e *lab.Experiment, deliver func(*lab.Block, error)) (cancel func()) {
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Type() == js.TypeString {
			deliver(nil, errors.New(args[0].String()))
		} else {
			deliver(lab.ParseBlock(Bytes(args[0])))
		}
		return nil
	})
	stop := page.Call("experiment", document, e.Blocks(), receive)
	return func() {
		stop.Invoke()
		receive.Release()
	}
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies bytes into a new Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

type webStore struct{ store js.Value }

func (s webStore) Get(key string) string { return s.store.Call("get", key).String() }
func (s webStore) Delete(key string)     { s.store.Call("delete", key) }

func (s webStore) Set(key, value string) error {
	if problem := s.store.Call("set", key, value).String(); problem != "" {
		return errors.New(problem)
	}
	return nil
}

func (s webStore) Keys() (keys []string) {
	list := s.store.Call("keys")
	for i := range list.Length() {
		keys = append(keys, list.Index(i).String())
	}
	return keys
}
