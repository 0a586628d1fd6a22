"""The first stage: reading a spec into a plan. No later stage sees the spec."""
