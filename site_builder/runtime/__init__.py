"""Makes what the browser needs to run `calc`: Pyodide, and only the bytecode that gets used."""
