"""The browser tests. As a package, they end Playwright before a test that runs an event loop of its own."""
