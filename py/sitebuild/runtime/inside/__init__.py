"""Code that runs in Pyodide, never on the machine that builds the site."""
