package edgar

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

// transport puts every attempt through the gate, and ends one that makes no progress.
type transport struct {
	client *Client
	next   *http.Transport
}

func newTransport(c *Client) *transport {
	// Over HTTP/1 each attempt asks for a connection exactly once, which the gate relies on.
	next := &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute, Protocols: new(http.Protocols)}
	next.Protocols.SetHTTP1(true)
	return &transport{c, next}
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	timeout := t.client.options.Timeout
	ctx, cancel := context.WithCancelCause(request.Context())
	stall := time.AfterFunc(timeout, func() { cancel(fmt.Errorf("no progress for %s", timeout)) })
	defer stall.Stop()

	// The gate stands here because net/http quietly repeats a request whose connection was reset.
	var wasSent atomic.Pointer[func()]
	trace := &httptrace.ClientTrace{
		GetConn: func(string) {
			stall.Stop()
			if sent, err := t.client.gate.wait(ctx); err == nil {
				wasSent.Store(&sent)
				t.client.requests.Add(1)
			}
			stall.Reset(timeout)
		},
		WroteRequest: func(httptrace.WroteRequestInfo) {
			if sent := wasSent.Load(); sent != nil {
				(*sent)()
			}
		},
	}
	response, err := t.next.RoundTrip(request.WithContext(httptrace.WithClientTrace(ctx, trace)))
	if err != nil {
		cancel(nil)
		return nil, err
	}
	response.Body = &watchedBody{ReadCloser: response.Body, client: t.client, stall: stall, cancel: cancel, patience: timeout}
	return response, nil
}

// leastProgress must arrive within each timeout, so that a trickle ends too.
const leastProgress = 16 << 10

// watchedBody counts only the time spent waiting for the server, not the time its reader takes.
type watchedBody struct {
	io.ReadCloser
	client   *Client
	stall    *time.Timer
	cancel   context.CancelCauseFunc
	patience time.Duration
	progress int
}

func (b *watchedBody) Read(p []byte) (int, error) {
	start := time.Now()
	b.stall.Reset(b.patience)
	n, err := b.ReadCloser.Read(p)
	b.stall.Stop()

	b.client.bytes.Add(int64(n))
	b.patience -= time.Since(start)
	if b.progress += n; b.progress >= leastProgress {
		b.patience, b.progress = b.client.options.Timeout, 0
	}
	return n, err
}

func (b *watchedBody) Close() error {
	defer b.cancel(nil)
	return b.ReadCloser.Close()
}
