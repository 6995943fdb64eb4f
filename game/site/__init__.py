"""Builds and serves the site. Runs on the host and is never shipped to players."""
