"""Runs shipped code, in an emulator or on this processor."""
