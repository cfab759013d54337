"""The wood: the kit, where pieces stand, and what stands or falls. It knows no rules."""
