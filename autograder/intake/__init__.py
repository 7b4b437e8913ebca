"""Gets at what students handed in."""
