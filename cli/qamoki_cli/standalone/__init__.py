"""The stand-alone site: the pages, and the library under Pyodide."""
