"""Many games between bots, and their statistics; see docs/arena.md.

Games run in child processes, since only a process can be stopped whatever a bot does. A `Runner`
watches one child, a `RunnerPool` holds a machine's runners, and `schedule` hands pools their batches.
"""
