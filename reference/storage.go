package reference

import (
	"context"
	"math"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/test/bufconn"
)

// NewStorageServer returns a gRPC server of an engine's Storage API, with no TLS or authentication.
// The caller gives it a listener, and stops it. All servers of one engine share its sessions and streams.
func NewStorageServer(e *Engine) *grpc.Server { return e.storage.NewServer() }

// HasStorage implements adapters.StorageDialer.
func (*Engine) HasStorage() bool { return true }

// DialStorage implements adapters.StorageDialer. The connection is through memory, and opens no port.
func (e *Engine) DialStorage(ctx context.Context) (grpc.ClientConnInterface, error) {
	const bufferBytes = 8 << 10 // each step dials anew
	listener := bufconn.Listen(bufferBytes)
	connection, err := grpc.NewClient("passthrough:///reference",
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) }),
		grpc.WithReadBufferSize(0), grpc.WithWriteBufferSize(0), // the listener's buffer is enough
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		return nil, err
	}
	server := e.storage.NewServer(grpc.ReadBufferSize(0), grpc.WriteBufferSize(0))
	go func() { _ = server.Serve(listener) }() // this listener fails only by being closed
	context.AfterFunc(ctx, func() {
		_ = connection.Close()
		server.Stop()
	})
	return connection, nil
}
