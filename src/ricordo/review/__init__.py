"""What one finished game says about its players."""

from ricordo.review.report import Review, review

__all__ = ["Review", "review"]
