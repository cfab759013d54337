"""The web server: tables, their storage, and the wire protocol."""
