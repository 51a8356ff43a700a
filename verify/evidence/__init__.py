"""What is established about each shipped routine."""
