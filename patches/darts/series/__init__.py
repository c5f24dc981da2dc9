"""TimeSeries and the functions that make or cut one."""
