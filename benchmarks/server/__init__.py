"""The benchmarks of a running service. `make bench` runs them, and docs/performance.md explains them."""
