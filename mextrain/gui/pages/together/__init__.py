"""Playing together: hosting a table for phones and other computers, and joining one."""
