"""What is judged: counts, scores and labels, validated once."""
