"""The game as people play it: live tables with seats, clocks, scenarios and messages.

It runs wherever a `Host` lends it a store, workers, metrics and random numbers. The host makes one
`Registry` of open tables, and passes it to the commands and queries in `opening`, `attending`,
`looking_back` and `sheets`.
"""
