"""Our own assignments, a folder each. A module's `task` is a Task, or makes one from the course's rules."""
