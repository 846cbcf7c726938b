"""Units: orders, movement and combat."""
