"""The seekers' questions. Each splits the places that are left by the answer they would give."""
