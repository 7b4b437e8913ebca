"""What is made from a course for students and for other services."""
