"""Tables that guests sit at over HTTP. docs/protocol.md describes the requests."""
