package storage

import (
	"context"
	"math"
	"net"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/test/bufconn"
)

// linger is how long a link waits for its next user. Making one costs more than most calls do.
const linger = 50 * time.Millisecond

// link is a server and a connection to it through memory, which last while anybody uses them.
type link struct {
	mu         sync.Mutex
	server     *grpc.Server
	connection *grpc.ClientConn // nil while there is none
	users      int
}

// Dial returns a connection that opens no port. Its calls and streams end when ctx does.
func (s *Service) Dial(ctx context.Context) (grpc.ClientConnInterface, error) {
	l := &s.link
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.connection == nil {
		if err := l.open(s); err != nil {
			return nil, err
		}
	}
	l.users++
	context.AfterFunc(ctx, func() { time.AfterFunc(linger, l.leave) })
	return lease{l.connection, ctx}, nil
}

func (l *link) open(s *Service) (err error) {
	const bufferBytes = 64 << 10
	listener := bufconn.Listen(bufferBytes)
	l.connection, err = grpc.NewClient("passthrough:///reference",
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) }),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		return err
	}
	server := s.NewServer()
	l.server = server
	go func() { _ = server.Serve(listener) }() // this listener fails only by being closed
	return nil
}

func (l *link) leave() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.users--
	if l.users > 0 {
		return
	}
	_ = l.connection.Close() // it fails only if already closed
	l.server.Stop()
	l.connection, l.server = nil, nil
}

// lease is one user's share of a link.
type lease struct {
	connection *grpc.ClientConn
	term       context.Context
}

func (l lease) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	return l.connection.Invoke(l.bound(ctx), method, request, reply, options...)
}

func (l lease) NewStream(ctx context.Context, kind *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return l.connection.NewStream(l.bound(ctx), kind, method, options...)
}

// bound returns a context that also ends with the lease.
func (l lease) bound(ctx context.Context) context.Context {
	ctx, cancel := context.WithCancel(ctx)
	if l.term.Err() != nil {
		cancel()
	}
	context.AfterFunc(l.term, cancel)
	return ctx
}
