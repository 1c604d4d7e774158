//go:build unix

// Package e2e_test runs the real binary, from a folder that holds nothing but
// its config file, against the stand-in on loopback, over TLS with HTTP/2 on
// offer. TURNKEEPER_BINARY names the binary; without it, one is built.
package e2e_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/internal/standin/standintest"
)

var binary = os.Getenv("TURNKEEPER_BINARY")

func TestMain(m *testing.M) {
	// The slow tests wait rather than work, so more than one to a core can run.
	// The command line is parsed later, and prevails.
	if err := flag.Set("test.parallel", "6"); err != nil {
		panic(err)
	}
	if !canTrust {
		sayAloud("SKIPPED: TLS in the tests of the binary, since Go ignores SSL_CERT_FILE on macOS. They use plain HTTP.")
	}
	if binary == "" {
		folder, err := os.MkdirTemp("", "turnkeeper")
		if err != nil {
			panic(err)
		}
		defer func() { _ = os.RemoveAll(folder) }()
		binary = filepath.Join(folder, "turnkeeper")
		if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "turnkeeper/cmd/turnkeeper").CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v\n%s", err, output))
		}
	}
	m.Run()
}

// sayAloud prefers the terminal, since `go test ./...` hides the output of a package that passes.
func sayAloud(text string) {
	terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
	if err != nil {
		fmt.Println(text)
		return
	}
	defer terminal.Close()
	fmt.Fprintln(terminal, text)
}

// Every token in these tests holds the secret, which no output may.
const (
	secret    = "s3cr3t-part"
	goodToken = "good." + secret
)

// A site is a stand-in with one server, and a folder from which to run the binary against it.
type site struct {
	*standintest.Server
	t      *testing.T
	people *cast.Cast
	folder string
	token  string
	env    []string // for the binary, beside the token

	certificate certificate
	gatewayHost atomic.Pointer[string] // if set, where the bot is told that the gateway is
}

const configFile = "config.yaml"

// newSite writes a config file with the given sections added.
func newSite(t *testing.T, options standin.Options, config string) *site {
	return newSiteBehind(t, options, config, func(s *site) string { return s.serve(s.public()) })
}

// newSiteBehind is newSite with something else in front of the stand-in. front
// starts that, and returns the URL at which the binary is to find it.
func newSiteBehind(t *testing.T, options standin.Options, config string, front func(*site) string) *site {
	t.Parallel()
	options.Token, options.AnswerLimit = goodToken, cast.Patience
	s := &site{Server: standintest.Start(t, options), t: t, folder: t.TempDir(), token: goodToken}
	s.people = cast.New(t, s.Discord, "Games")
	s.certificate = s.newCertificate()
	s.env = []string{"SSL_CERT_FILE=" + s.certificate.file}
	s.URL = front(s)
	s.write(configFile, fmt.Appendf(nil,
		"discord: {api_url: %q, requests_per_second: 100000}\nlimits: {actions_per_minute: 1000000}\nlog: {level: debug}\n%s", s.URL+"/api", config))
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) write(name string, data []byte) {
	s.must(os.WriteFile(filepath.Join(s.folder, name), data, 0o600))
}

// A process is one run of the binary.
type process struct {
	t     *testing.T
	cmd   *exec.Cmd
	ended chan struct{}

	mu      sync.Mutex
	written strings.Builder
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.written.Write(data)
}

func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.written.String()
}

// start runs a command with the config file and the token. They only ever go
// together, since without the file the token would be sent to Discord.
func (s *site) start(args ...string) *process {
	return s.launch(append([]string{"DISCORD_TOKEN=" + s.token}, s.env...), append(args, "--config", configFile)...)
}

func (s *site) launch(env []string, args ...string) *process {
	p := &process{t: s.t, cmd: exec.Command(binary, args...), ended: make(chan struct{})}
	p.cmd.Dir, p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = s.folder, append([]string{}, env...), p, p
	s.must(p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the status is read from ProcessState
		close(p.ended)
	}()
	s.t.Cleanup(func() {
		p.signal(syscall.SIGKILL)
		if output := p.output(); strings.Contains(output, secret) || strings.Contains(output, "panic") {
			s.t.Errorf("turnkeeper %s showed the token, or panicked:\n%s", args[0], output)
		}
	})
	return p
}

// run starts the bot, and waits until it is on the gateway.
func (s *site) run() *process {
	s.t.Helper()
	cast.Await(s.t, "the last connection to end", func() bool { return !s.Connected() })
	p := s.start("run")
	s.t.Cleanup(func() {
		if s.t.Failed() {
			s.t.Logf("the bot's log:\n%s", p.output())
		}
	})
	cast.Await(s.t, "the bot to connect", func() bool { return p.alive() && s.Connected() })
	return p
}

func (p *process) alive() bool {
	p.t.Helper()
	select {
	case <-p.ended:
		p.t.Fatalf("the process has ended:\n%s", p.output())
	default:
	}
	return true
}

// signal sends a signal, and waits for the process to end.
func (p *process) signal(signal syscall.Signal) *process {
	_ = p.cmd.Process.Signal(signal) // it may have ended already
	p.wait()
	return p
}

func (p *process) wait() {
	select {
	case <-p.ended:
	case <-time.After(cast.Patience):
		p.t.Fatalf("the process does not end:\n%s", p.output())
	}
}

// want waits for the process to end, and checks its status and that its output matches each pattern.
func (p *process) want(status int, patterns ...string) {
	p.t.Helper()
	p.wait()
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.t.Errorf("the exit status is %d, want %d:\n%s", got, status, p.output())
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(p.output()) {
			p.t.Errorf("the output lacks %q:\n%s", pattern, p.output())
		}
	}
}

// address waits for the process to say where on loopback it listens.
func (p *process) address() (address string) {
	p.t.Helper()
	pattern := regexp.MustCompile(`(?:address=|http://)(127\.0\.0\.1:\d+)\S*\s`)
	cast.Await(p.t, "an address", func() bool {
		if match := pattern.FindStringSubmatch(p.output()); p.alive() && match != nil {
			address = "http://" + match[1]
		}
		return address != ""
	})
	return address
}
