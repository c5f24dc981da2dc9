"""Reports which bugs struck a job, a notebook's cell or a test run, in any of its processes."""
