"""The rules of each kind of race, with the railway's routes and the motion of its trains."""
