"""Playing together over a network, with no I/O: strings in, strings out. See docs/protocol.md."""
