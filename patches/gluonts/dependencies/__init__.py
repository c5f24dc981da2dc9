"""Running on newer or older dependencies."""
