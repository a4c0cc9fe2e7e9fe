"""The shapes of answers and messages. The OpenAPI document comes from these."""
