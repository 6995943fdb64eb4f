"""This package runs the page. No other code imports pyscript, js or pyodide."""
