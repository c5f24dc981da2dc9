"""Gives the workers of Ray and Dask clusters this process's selection. It is loaded only once one of those is."""
