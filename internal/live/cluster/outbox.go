package cluster

import "sync"

// notesPerReport keeps a transaction short.
const notesPerReport = 250

// outbox holds the latest note on each match until it is stored.
type outbox struct {
	posted chan struct{}

	mu      sync.Mutex
	waiting map[string]posting
	// sent has the version of each note that is stored, or on its way.
	sent map[string]string
}

type posting struct {
	version string
	body    []byte
}

func newOutbox() outbox {
	return outbox{posted: make(chan struct{}, 1), waiting: map[string]posting{}, sent: map[string]string{}}
}

// Post replaces this server's note on a match, soon, unless the stored one has the same version.
func (o *outbox) Post(match, version string, body []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.sent[match] == version {
		delete(o.waiting, match)
		return
	}
	o.waiting[match] = posting{version, body}
	select {
	case o.posted <- struct{}{}:
	default:
	}
}

// Retract removes this server's note on a match.
func (o *outbox) Retract(match string) { o.Post(match, "", nil) }

func (o *outbox) hasWaiting() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.waiting) > 0
}

// flush calls send at least once, and until little is waiting.
func (o *outbox) flush(send func(notes map[string][]byte) error) error {
	for {
		notes := o.take()
		if err := send(notes); err != nil {
			o.requeue(notes)
			return err
		}
		if len(notes) < notesPerReport {
			return nil
		}
	}
}

func (o *outbox) take() map[string][]byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	notes := map[string][]byte{}
	for match, p := range o.waiting {
		notes[match], o.sent[match] = p.body, p.version
		delete(o.waiting, match)
		if p.body == nil {
			delete(o.sent, match)
		}
		if len(notes) == notesPerReport {
			break
		}
	}
	return notes
}

// requeue keeps notes that may not have been stored for the next try, unless there are newer ones.
func (o *outbox) requeue(notes map[string][]byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for match, body := range notes {
		if _, newer := o.waiting[match]; !newer {
			o.waiting[match] = posting{o.sent[match], body}
		}
		o.sent[match] = "unknown"
	}
}
