"""The site: HTTP routes, pages and the WebSocket."""
