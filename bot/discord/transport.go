package discord

import (
	"cmp"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

const idleConns = 128

var errBadProxy = errors.New("HTTPS_PROXY is no proxy's address: it should look like http://name:password@proxy.example:3128, " +
	"with any % / ? # or space in the password written as %25 %2F %3F %23 or %20")

// newTransport returns a transport that suits the gateway: HTTP/1.1 only. It shares
// no TLS configuration with any other, because a transport that speaks HTTP/2 adds
// the offer to its own, and a websocket cannot open once that is accepted.
func newTransport(timeout time.Duration) *http.Transport {
	t := &http.Transport{
		Proxy:               proxyFor,
		DialContext:         (&net.Dialer{Timeout: timeout}).DialContext,
		TLSHandshakeTimeout: timeout,
		DisableKeepAlives:   true,
		Protocols:           new(http.Protocols),
	}
	t.Protocols.SetHTTP1(true)
	return t
}

// restTransport uses no connection that has been silent for longer than timeout.
// A request's own time-out does not see to that: over HTTP/2 it ends only the
// stream, and over HTTP/1.1 only one connection of the pool.
func restTransport(timeout time.Duration) *http.Transport {
	t := newTransport(timeout)
	t.Protocols.SetHTTP2(true)
	t.HTTP2 = &http.HTTP2Config{SendPingTimeout: timeout / 2, PingTimeout: timeout / 2}
	t.DisableKeepAlives, t.MaxIdleConnsPerHost, t.IdleConnTimeout = false, idleConns, timeout
	return t
}

// proxyFor refuses an address that net/http would misread. That would either go
// without the proxy, or take part of the password for a host and name it in errors.
func proxyFor(req *http.Request) (*url.URL, error) {
	if typed := cmp.Or(os.Getenv("HTTPS_PROXY"), os.Getenv("https_proxy")); typed != "" && req.URL.Scheme == "https" {
		if !strings.Contains(typed, "://") {
			typed = "http://" + typed
		}
		if u, err := url.Parse(typed); err != nil || u.Host == "" || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
			return nil, errBadProxy
		}
	}
	return http.ProxyFromEnvironment(req)
}
