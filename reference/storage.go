package reference

import (
	"context"

	"google.golang.org/grpc"
)

// NewStorageServer returns a gRPC server of an engine's Storage API, with no TLS or authentication.
// The caller gives it a listener, and stops it. All servers of one engine share its sessions and streams.
func NewStorageServer(e *Engine) *grpc.Server { return e.storage.NewServer() }

// HasStorage implements adapters.StorageDialer.
func (*Engine) HasStorage() bool { return true }

// DialStorage implements adapters.StorageDialer. The connection is through memory, and opens no port.
func (e *Engine) DialStorage(ctx context.Context) (grpc.ClientConnInterface, error) {
	return e.storage.Dial(ctx)
}
