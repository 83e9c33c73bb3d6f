"""The area of each class as the map shows it."""
