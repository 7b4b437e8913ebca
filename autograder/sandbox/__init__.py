"""Runs students' code in confined child processes. Only plain data comes back from them."""
