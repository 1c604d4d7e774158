package sandbox

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// listen binds to a loopback address and to no other, since whoever reaches
// the page can act as anyone.
func listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(strings.TrimSpace(address))
	if err != nil {
		return nil, fmt.Errorf("%q is not a host and a port: write it as in --listen 127.0.0.1:8080", address)
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("%q is not a loopback address, and the sandbox has no login, so it serves this machine alone: use --listen 127.0.0.1:%s", address, port)
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1" // whatever a resolver would say
	}
	l, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w. Choose another port with --listen, or take any free one with --listen 127.0.0.1:0", err)
	}
	return l, nil
}

func isLoopback(host string) bool {
	ip, _ := netip.ParseAddr(host) // the zero address is not loopback
	return ip.IsLoopback() || strings.EqualFold(host, "localhost")
}

// The page runs only its own files, can turn no string into markup, and cannot be framed.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard keeps pages of other origins from driving or reading next.
func guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")

		// Someone else's name that is pointed at this machine (DNS rebinding)
		// would count as the same origin. Any port will do, for tunnels.
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
			http.Error(w, "The sandbox answers only as localhost or 127.0.0.1. Open the address that it printed.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
