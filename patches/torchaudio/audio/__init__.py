"""Reading, writing and effects."""
