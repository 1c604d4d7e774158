//go:build unix

package e2e_test

import (
	"bufio"
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// canTrust is whether SSL_CERT_FILE can make the binary trust a test's certificate.
const canTrust = runtime.GOOS != "darwin"

func needTLS(t *testing.T) {
	if !canTrust {
		t.Skip("the binary cannot be made to trust the test's certificate")
	}
}

// madeUpHost is a reserved name, which only a test's own proxy can reach.
const madeUpHost = "discord.test"

// A certificate is self-signed, for loopback and madeUpHost.
type certificate struct {
	pair tls.Certificate
	file string // in PEM, with its key
}

func (s *site) newCertificate() certificate {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	s.must(err)
	template := &x509.Certificate{
		DNSNames: []string{madeUpHost}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
	}
	template.Subject.CommonName = madeUpHost
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	s.must(err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	s.must(err)

	file := filepath.Join(s.t.TempDir(), "certificate.pem")
	s.must(os.WriteFile(file, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), 0o600))
	return certificate{tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key}, file}
}

// serve serves a handler on loopback until the test ends, and returns its URL.
// Like Discord, it prefers HTTP/2 on every connection, the gateway's included.
func (s *site) serve(handler http.Handler) string {
	server := httptest.NewUnstartedServer(handler)
	server.Config.ErrorLog = log.New(s.t.Output(), "", 0)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{s.certificate.pair}, NextProtos: []string{"h2", "http/1.1"}}
	if canTrust {
		server.StartTLS()
	} else {
		server.Start()
	}
	s.t.Cleanup(server.Close)
	return server.URL
}

// public is the stand-in as it is seen from beyond TLS: it gives the gateway's
// address as wss://, at the host that was asked for.
//
// The stand-in makes a ws:// address of a loopback Host, and sends it inside
// websocket frames too. So it is given a Host of just the length that lets one
// address replace the other in the bytes that it writes.
func (s *site) public() http.Handler {
	if !canTrust {
		return s.Discord
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := r.Host
		if host != madeUpHost && !strings.HasPrefix(host, "127.0.0.1:") {
			s.t.Errorf("a request came for the host %q", host)
			w.WriteHeader(http.StatusMisdirectedRequest)
			return
		}
		if elsewhere := s.gatewayHost.Load(); elsewhere != nil {
			host = *elsewhere
		}
		outer := "wss://" + host
		r = r.Clone(r.Context())
		r.TLS, r.Host = nil, "localhost:"+strings.Repeat("0", len(outer)-len("ws://localhost:"))
		s.ServeHTTP(rewrittenResponse{w, func(p []byte) []byte {
			return bytes.ReplaceAll(p, []byte("ws://"+r.Host), []byte(outer))
		}}, r)
	})
}

type rewrittenResponse struct {
	http.ResponseWriter
	rewrite func([]byte) []byte // keeps the length
}

func (w rewrittenResponse) Write(p []byte) (int, error) { return w.ResponseWriter.Write(w.rewrite(p)) }

func (w rewrittenResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	return rewrittenConn{conn, w.rewrite}, buffers, err
}

type rewrittenConn struct {
	net.Conn
	rewrite func([]byte) []byte
}

func (c rewrittenConn) Write(p []byte) (int, error) { return c.Conn.Write(c.rewrite(p)) }
