"""For fixes that join in a Lightning run. Private Lightning names appear only in `adapter`."""
