"""The shipped assembly: its table, its build, its execution, its cost and its hand-over."""
