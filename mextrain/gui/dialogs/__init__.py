"""The windows that open beside or over the main one."""
