"""Scripts that the command line runs in a process of their own."""
