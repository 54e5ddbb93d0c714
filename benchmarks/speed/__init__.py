"""The speed benchmark that benchmarks/run starts."""
