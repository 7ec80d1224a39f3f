"""What the imports and the claim links of clubs and tournaments share."""
