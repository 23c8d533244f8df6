"""What every room's pages share: forms, refusals, headers and templates. Internal."""
