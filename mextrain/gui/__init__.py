"""The desktop window. The only package, with the command line, that uses Qt."""
