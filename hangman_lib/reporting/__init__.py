"""Verdicts as plain records, and their two renderers."""
