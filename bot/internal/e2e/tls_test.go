//go:build unix

package e2e_test

import (
	"cmp"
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

// public is the stand-in under any name that a test reaches it by, and with its gateway wherever the test puts it.
func (s *site) public() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != madeUpHost && !strings.HasPrefix(r.Host, "127.0.0.1:") {
			s.t.Errorf("a request came for the host %q", r.Host)
			w.WriteHeader(http.StatusMisdirectedRequest)
			return
		}
		r = r.Clone(r.Context())
		r.Header.Set("X-Forwarded-Host", *cmp.Or(s.gatewayHost.Load(), &r.Host))
		r.Host = "localhost"
		s.ServeHTTP(w, r)
	})
}
