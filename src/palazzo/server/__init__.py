"""The host that runs tables for browsers, with HTTP, sockets, SQL, worker processes and metrics."""
