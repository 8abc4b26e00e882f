"""What a league shows its masters: the site, the workbook and the texts to paste."""
