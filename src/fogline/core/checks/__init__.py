"""The conformance checks that `fogline check` runs."""
