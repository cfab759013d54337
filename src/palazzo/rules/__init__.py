"""The rule book: whose turn it is, challenges, the die and the winner. It knows no geometry."""
