"""One attack.

`gather` collects its numbers into an `exchange`, and `judge` says what any dice mean for them.
`play` rolls once; `outcomes` tabulates every roll, and `report` words that as a forecast.
"""
