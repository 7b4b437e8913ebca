"""The boards that a notebook shows. Python holds every rule and all state; the browser draws and sends keys."""
