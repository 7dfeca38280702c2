package device

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"syscall/js"
)

// Run serves the messages of the Web Worker that it runs in, for ever.
// web/src/device/messages.ts has their forms.
func Run() {
	w := &worker{cancels: map[int]context.CancelFunc{}, answers: map[int]chan js.Value{}}
	w.engine = New(w, slog.Default())
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		w.receive(event[0].Get("data"))
		return nil
	}))
	post("ready", 0, nil)
	select {}
}

// worker implements Page.
type worker struct {
	engine *Engine

	mu sync.Mutex
	// cancels is by the id of the page's request, and answers by that of our question.
	cancels   map[int]context.CancelFunc
	answers   map[int]chan js.Value
	questions int
}

func post(kind string, id int, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		post("refusal", id, refusalFor(err))
		return
	}
	js.Global().Call("postMessage", map[string]any{"type": kind, "id": id, "json": string(text)})
}

// receive must not block, or the worker's event loop would.
func (w *worker) receive(message js.Value) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch id := message.Get("id").Int(); message.Get("type").String() {
	case "request":
		ctx, cancel := context.WithCancel(context.Background())
		w.cancels[id] = cancel
		go w.serve(ctx, id, message)
	case "cancel":
		if cancel, running := w.cancels[id]; running {
			cancel()
		}
	default:
		w.answers[id] <- message
		delete(w.answers, id)
	}
}

func (w *worker) serve(ctx context.Context, id int, message js.Value) {
	body := make([]byte, message.Get("body").Length())
	js.CopyBytesToGo(body, message.Get("body"))
	reply, refusal := w.engine.Serve(ctx, message.Get("route").String(), body, func(part any) error {
		post("part", id, part)
		return ctx.Err()
	})
	if refusal != nil {
		post("refusal", id, refusal)
	} else {
		post("reply", id, reply)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.cancels[id]()
	delete(w.cancels, id)
}

// ask waits for the page, which answers every question.
func ask[Answer any](w *worker, kind string, question any) (answer Answer, err error) {
	answered := make(chan js.Value, 1)
	w.mu.Lock()
	w.questions++
	id := w.questions
	w.answers[id] = answered
	w.mu.Unlock()
	post(kind, id, question)
	message := <-answered
	if message.Get("type").String() == "failure" {
		return answer, errors.New(message.Get("error").String())
	}
	err = json.Unmarshal([]byte(message.Get("json").String()), &answer)
	return answer, err
}

func (w *worker) Append(changes []Change) (bool, error) { return ask[bool](w, "append", changes) }

func (w *worker) Read(_ context.Context, q ReadQuery) (StoredLog, error) {
	return ask[StoredLog](w, "read", q)
}

func (w *worker) Suggest(_ context.Context, turn BotTurn) (string, error) {
	return ask[string](w, "suggest", turn)
}
