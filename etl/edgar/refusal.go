package edgar

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	largestErrorPage = 64 << 10
	// A 429 without the SEC's block page often clears within seconds.
	briefPause = 5 * time.Second
	// A Retry-After beyond this is more likely a fault than meant.
	longestPause = time.Hour
)

var errBlocked = errors.New("the SEC has blocked this address for too many requests")

// refusal says what an answer other than the file means. A 403 is a block, a
// bad User-Agent or a missing file, and only its body tells which.
func (c *Client) refusal(response *http.Response) error {
	body, _ := io.ReadAll(io.LimitReader(response.Body, largestErrorPage)) // what arrived is enough to go on
	if err := c.errorPage(response, body); err != nil {
		return err
	}
	status := fmt.Errorf("HTTP %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	switch code := response.StatusCode; {
	case code == http.StatusNotFound, code == http.StatusGone,
		code == http.StatusForbidden && bytes.Contains(body, []byte("<Code>AccessDenied</Code>")):
		return fmt.Errorf("%w (%w)", ErrMissing, status)
	case code == http.StatusTooManyRequests && c.gate.wasPausedLately():
		c.pause(response, c.options.BlockPause, status)
	case code == http.StatusTooManyRequests, code == http.StatusForbidden:
		c.pause(response, min(briefPause, c.options.BlockPause), status)
	default:
		c.pause(response, 0, status)
	}
	return status
}

// errorPage recognises the SEC's two pages that are about us, whatever status they come with.
func (c *Client) errorPage(response *http.Response, body []byte) error {
	switch {
	case len(body) > largestErrorPage:
	// Older block pages share a headline with this one, so their title is looked for first.
	case bytes.Contains(body, []byte("Request Rate Threshold Exceeded")):
		c.pause(response, c.options.BlockPause, errBlocked)
		return errBlocked
	case bytes.Contains(body, []byte("Undeclared Automated Tool")):
		return ErrUserAgent
	}
	return nil
}

// pause holds every request back for as long as the answer asks, or else for the usual time.
func (c *Client) pause(response *http.Response, usual time.Duration, cause error) {
	pause, asked := usual, response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(asked, 10, 31); err == nil {
		pause = min(time.Duration(seconds)*time.Second, longestPause)
	} else if until, err := http.ParseTime(asked); err == nil {
		pause = min(time.Until(until), longestPause)
	}
	if pause > 0 && c.gate.pause(pause) && c.options.OnPause != nil {
		c.options.OnPause(pause, cause)
	}
}
