"""The screens of a run. `setup` starts one, and `scene` plays it between fights.

Its pages are functions of what they show: `roads`, `boons` (rewards and wares) and `ending`.
`panels` is what stays round them.
"""
