"""A long run of mixed use, which shows whether a server's memory stays bounded."""
