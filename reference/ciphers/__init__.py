"""Masked ciphers with masked key schedules. Keys and blocks are sequences of sharings."""
