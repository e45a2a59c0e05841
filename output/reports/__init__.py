"""Reports: one on a suite, and one per format on graded conversations."""
