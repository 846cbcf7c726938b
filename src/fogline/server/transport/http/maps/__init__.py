"""The operator's map routes: uploading GTFS feeds, and importing them in a separate process."""
