"""What each job found, in the form that reports and output layers are made from."""
