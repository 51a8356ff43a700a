"""The routines and ciphers that ship: their descriptions, their files and their circuits."""
