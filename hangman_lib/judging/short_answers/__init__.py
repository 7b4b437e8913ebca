"""How a short answer is read, and how closely it has to match the right one."""
