//go:build unix

package e2e_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
)

// A relay passes TCP connections on to one address on loopback.
type relay struct {
	address string
	opened  atomic.Int64 // how many connections it has passed on
	lost    atomic.Int64 // those up to this number are silent
}

// newRelay passes on each connection that admit accepts, until the test ends.
func (s *site) newRelay(target string, admit func(net.Conn) bool) *relay {
	listener, r := s.listen(), &relay{}
	r.address = listener.Addr().String()
	var running sync.WaitGroup
	s.t.Cleanup(func() {
		_ = listener.Close()
		running.Wait()
	})
	running.Go(func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			running.Go(func() {
				defer near.Close()
				if !admit(near) {
					return
				}
				far, err := net.Dial("tcp", target)
				if err != nil {
					return
				}
				defer far.Close()
				number := r.opened.Add(1)
				running.Go(func() { r.pass(number, near, far) })
				running.Go(func() { r.pass(number, far, near) })
				<-s.t.Context().Done()
			})
		}
	})
	return r
}

func (s *site) listen() *net.TCPListener {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	s.must(err)
	s.t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func (r *relay) pass(number int64, from, to net.Conn) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if number <= r.lost.Load() {
			return
		}
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			_ = to.Close()
			return
		}
	}
}

// loseAll is a router that forgets its connections: nothing more passes on
// them, not even their closing. New ones work.
func (r *relay) loseAll() { r.lost.Store(r.opened.Load()) }

func admitAll(net.Conn) bool { return true }

// admitTunnel makes a relay an HTTP proxy, which knows only madeUpHost.
func admitTunnel(conn net.Conn) bool {
	request, err := http.ReadRequest(bufio.NewReader(conn))
	if err != nil || request.Method != http.MethodConnect || request.Host != madeUpHost+":443" {
		return false
	}
	_, err = fmt.Fprint(conn, "HTTP/1.1 200 Connection established\r\n\r\n")
	return err == nil
}
