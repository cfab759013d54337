"""What goes between a page and the tables. The page's types are generated from these models."""
