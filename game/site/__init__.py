"""Builds and serves the site. This package is never shipped to players."""
