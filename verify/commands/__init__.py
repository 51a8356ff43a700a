"""The subcommands: each has `add_arguments(parser)` and `run(args)`, which returns the status."""
