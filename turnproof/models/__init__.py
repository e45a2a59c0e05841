"""The values that stages hand to each other, and that suites and results store."""
