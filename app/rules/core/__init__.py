"""What every other layer uses: dice, money, refusals, the character and the fight loop."""
