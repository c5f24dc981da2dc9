"""The object that owns this process's selection and each patch's state, and the functions that users call."""
