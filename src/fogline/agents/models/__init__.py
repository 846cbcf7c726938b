"""Language models as players. Only `client` imports the providers' libraries, which is slow."""
