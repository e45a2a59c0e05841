"""What leaves: the suite folder, exports and reports."""
