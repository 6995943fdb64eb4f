"""Reads .xlsx and .ods files. `sheets` turns each sheet into a list with tabs."""
