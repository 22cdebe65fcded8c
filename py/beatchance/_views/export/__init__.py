"""A result as something to take away: text, a paragraph, a report, a workbook or an image."""
