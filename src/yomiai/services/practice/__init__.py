"""Getting better alone: reviews, ratings, the ladder, what rivals remember, and puzzles."""
