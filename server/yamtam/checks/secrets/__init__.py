"""Finds credentials, and risky ways of signing in, in every text file."""
