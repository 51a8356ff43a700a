"""Unmasked specifications on plain integers. They share no code with the masked ciphers."""
