"""Jasmin sources, the table of routines, and the assembly that jasminc made of them."""
