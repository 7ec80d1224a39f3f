"""What can be done with clubs."""
