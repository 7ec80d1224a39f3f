"""RQ jobs, the sweep, and the processes that run them."""
