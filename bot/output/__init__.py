"""A message as Discord's objects, and the permissions that sending it takes."""
