"""Many games between bots, and their statistics; see docs/arena.md.

Games run in child processes. A `Runner` has one child play games and times its bots, a `RunnerPool` holds
a machine's runners, and `schedule` hands the pools their batches.
"""
