"""What many games say about one player: results, the span, the ladder, and their files."""
