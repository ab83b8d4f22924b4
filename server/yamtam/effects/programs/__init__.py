"""What Python and JavaScript programs do, as the same effects that shell has."""
