"""Units: their orders, their marches and their battles."""
