"""Banzuke Sumo (番付相撲): each wrestler enters five secret digits, and the higher in more columns wins."""
