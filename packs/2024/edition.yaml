# This file makes the pack an edition, which is read only for a scenario or a creature that asks for it.
name: 2024

# For each PC, by level. A fight is rated by the lowest budget that it stays within.
xp_budget:
  at_most:
    low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400]
    moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200]
    high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000]
  otherwise: beyond high
