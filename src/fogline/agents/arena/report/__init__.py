"""The report, as a page, as JSON and as CSV."""
