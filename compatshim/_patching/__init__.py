"""Changes attributes so that the changes can be undone in any order."""
