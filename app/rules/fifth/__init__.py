"""The fifth-edition rules (SRD 5.1): the sheet, levelling and fights."""
