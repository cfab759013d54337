"""What goes between the browser and the server. The client's types are generated from these models."""
