"""The kinds of task, a module each. docs/architecture.md shows how to add one."""
