"""Maps of quantities, such as height or biomass: their errors, and the true mean and total."""
