"""The instruction sets, each of which executes its bytes on symbols."""
