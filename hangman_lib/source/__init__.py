"""Cells to statements, and statements to the program that a task needs. It runs nothing."""
