"""What Turnproof does, a module per action. The command line and the HTTP service both call these."""
