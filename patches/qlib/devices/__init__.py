"""GPUs, half precision and several processes."""
