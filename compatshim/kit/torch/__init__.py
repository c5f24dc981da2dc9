"""For fixes to torch code: devices, loading, ranks, random generators and loaders."""
