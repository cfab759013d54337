"""Tables and their events in a database."""
