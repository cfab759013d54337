"""The bots that a host adds with `--bot`. Their code runs only in processes of its own."""
