package discord

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

// madeUpHost is known only to the test's proxy. Loopback is never proxied.
const madeUpHost = "discord.test"

// An edge stands before a stand-in as Discord's does, and speaks TLS.
type edge struct {
	*httptest.Server
	cert   *x509.Certificate
	dialed atomic.Int64 // connections so far
	lost   atomic.Int64 // so many of the first have gone silent
	major  atomic.Int64 // the version of HTTP in the last request
	crowd  sync.WaitGroup
}

func startEdge(r *rig, protocols ...string) *edge {
	public, private, err := ed25519.GenerateKey(nil)
	r.check(err)
	template := &x509.Certificate{DNSNames: []string{madeUpHost}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	e := &edge{cert: must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, template, template, public, private))))}
	e.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		e.major.Store(int64(req.ProtoMajor))
		switch {
		case strings.Contains(req.URL.Path, "/crowd/"): // answered once all have come, so that each needs a connection
			e.crowd.Done()
			e.crowd.Wait()
		case strings.HasSuffix(req.URL.Path, "/gateway/bot"):
			_, _ = fmt.Fprintf(w, `{"url":"wss://%s/gateway","session_start_limit":{"remaining":1000}}`, req.Host)
		default:
			req.Host = e.Listener.Addr().String()
			r.ServeHTTP(w, req)
		}
	}))
	e.Listener = forgetful{e.Listener, e}
	e.Config.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelError)
	e.TLS = &tls.Config{NextProtos: protocols, Certificates: []tls.Certificate{{Certificate: [][]byte{e.cert.Raw}, PrivateKey: private}}}
	e.StartTLS()
	r.t.Cleanup(e.Close)
	return e
}

// serve gives the rig a client that goes by way of the edge.
func (e *edge) serve(r *rig, timeout time.Duration) {
	r.client = must(New(Config{Token: r.Token(), APIURL: e.URL + "/api", RequestsPerSecond: -1, Backoff: time.Millisecond, Timeout: timeout, Log: r.client.log}))
	roots := x509.NewCertPool()
	roots.AddCert(e.cert)
	r.client.transport.TLSClientConfig, r.client.gateway.Transport.(*http.Transport).TLSClientConfig = &tls.Config{RootCAs: roots}, &tls.Config{RootCAs: roots}
	must(r.client.Hello(r.ctx))
}

type forgetful struct {
	net.Listener
	edge *edge
}

func (l forgetful) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	number := l.edge.dialed.Add(1)
	return losable{conn, func() bool { return number <= l.edge.lost.Load() }}, err
}

// A losable connection, once lost, stays open and passes nothing either way.
type losable struct {
	net.Conn
	lost func() bool
}

func (c losable) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.lost() {
			return n, err
		}
	}
}

func (c losable) Write(p []byte) (int, error) {
	if c.lost() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

func TestGatewayOpensWhereHTTP2IsOnOffer(t *testing.T) {
	r := newRig(t, standin.Options{})
	e := startEdge(r, "h2", "http/1.1")
	e.serve(r, 0)
	equal(t, e.major.Load(), 2)
	r.check(r.client.Greet(r.ctx))
	r.connect().hears("over TLS")
	r.BreakGateway(standin.Drop)
	r.hears("resumed")
	equal(t, r.Logins(), standin.Logins{Identifies: 1, IdentifiesToday: 1, Resumes: 1})
}

func TestRequestsOutliveTheLossOfEveryConnection(t *testing.T) {
	const timeout, pool = time.Second, 20
	for protocol, major := range map[string]int64{"h2": 2, "http/1.1": 1} {
		t.Run(protocol, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, standin.Options{})
			e := startEdge(r, protocol)
			e.serve(r, timeout)
			equal(t, e.major.Load(), major)
			var requests sync.WaitGroup
			e.crowd.Add(pool)
			for n := range pool {
				requests.Go(func() { _ = r.client.get(r.ctx, fmt.Sprint("/crowd/", n), nil) })
			}
			requests.Wait()

			e.lost.Store(e.dialed.Load())
			failures := 0
			for failures < 5 && r.client.Ping(r.ctx) != nil {
				failures++
			}
			if failures < 1 || failures > 2 { // each lasts a time-out at most
				t.Errorf("%d requests failed, want one or two", failures)
			}
		})
	}
}

// startProxy serves a proxy that wants a password and knows one host.
func startProxy(t *testing.T, credentials string, target *edge) (address string, tunnels *atomic.Int64) {
	tunnels = new(atomic.Int64)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.Header.Get("Proxy-Authorization") != "Basic "+base64.StdEncoding.EncodeToString([]byte(credentials)) {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		if req.Method != http.MethodConnect || req.Host != madeUpHost+":443" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		tunnels.Add(1)
		far := must(new(net.Dialer).DialContext(req.Context(), "tcp", target.Listener.Addr().String()))
		defer far.Close()
		near, _, _ := http.NewResponseController(w).Hijack()
		defer near.Close()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	}))
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().String(), tunnels
}

// The standard library reads the environment once, so each case is a process.
func TestProxyAndCertificatesComeFromTheEnvironment(t *testing.T) {
	const child = "TURNKEEPER_TEST_PROXIED"
	if token := os.Getenv(child); token != "" {
		reportThroughProxy(t, token)
		return
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		t.Skip("SSL_CERT_FILE is not read here")
	}
	r := newRig(t, standin.Options{})
	e := startEdge(r, "h2", "http/1.1")
	proxy, tunnels := startProxy(t, "ann:se/cret", e)
	authority := filepath.Join(t.TempDir(), "ca.pem")
	r.check(os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: e.cert.Raw}), 0o600))

	for _, test := range []struct {
		credentials, more, want string
		tunnels                 int64
	}{
		{"ann:se%2Fcret", "", "<nil>", 2},
		{"ann:se%2Fcret", "NO_PROXY=" + madeUpHost, "dialled directly", 0},
		{"ann:se%2Fcret", "SSL_CERT_FILE=", "unknown authority", 2},
		{"ann:wrongsecret", "", "Proxy Authentication Required", 0},
		{"ann:se/cret", "", "HTTPS_PROXY is no proxy's address", 0},
		{"ann:1/secret", "", "HTTPS_PROXY is no proxy's address", 0},
		{"ann:%secret", "", "HTTPS_PROXY is no proxy's address", 0},
	} {
		tunnels.Store(0)
		cmd := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+t.Name()+"$")
		cmd.Env = []string{child + "=" + r.Token(), "HTTPS_PROXY=http://" + test.credentials + "@" + proxy, "SSL_CERT_FILE=" + authority, test.more}
		out, err := cmd.CombinedOutput()
		if said := string(out); err != nil || strings.Count(said, test.want) != 2 || strings.Contains(said, "cret") || tunnels.Load() != test.tunnels {
			t.Errorf("%+v: got %v, %d tunnels and:\n%s", test, err, tunnels.Load(), said)
		}
	}
}

// reportThroughProxy prints how a request fares, and how the gateway does.
func reportThroughProxy(t *testing.T, token string) {
	c := must(New(Config{Token: token, APIURL: "https://" + madeUpHost + "/api"}))
	for _, transport := range []*http.Transport{c.transport, c.gateway.Transport.(*http.Transport)} {
		dial := transport.DialContext
		transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
			if !strings.HasPrefix(address, "127.0.0.1:") {
				return nil, errors.New("dialled directly") // and not even looked up
			}
			return dial(ctx, network, address)
		}
	}
	fmt.Println("request:", c.Ping(t.Context()))
	fmt.Println("gateway:", c.gateway.Probe(t.Context(), "wss://"+madeUpHost+"/gateway"))
}
