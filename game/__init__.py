"""Memory Match. No module in this package is public API: see docs/architecture.md."""
