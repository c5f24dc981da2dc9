"""What a patch is: declarations, gates, installed versions and selections. Nothing here changes the process."""
