"""Rewrites agents' permission rules: `policy tidy` and `policy sync`."""
