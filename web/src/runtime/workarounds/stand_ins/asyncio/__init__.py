"""no-event-loop: Pyodide imports this as it starts, and uses it only to await."""
