"""The HTTP interface, and the pages of the web app."""
