"""The fight screen. It knows a ruleset only through `rules.engine`.

The scene is four classes, each built on the one before:

    BoardScene   board_scene.py  the board, the camera and the log; the replay shares it
    TurnScene    turns.py        whose turn it is, the computer's turn, saving and the end
    OrderScene   order_scene.py  what a person can ask for: select, choose, send, undo...
    FightScene   scene.py        input, which `controls.py` turns into those requests

`orders.py` holds the command that the player is putting together, and `browser.py` the card
or list that they are choosing from. `shortlist.py` picks the best few commands for a card.

A panel is a function of what it shows and of its callbacks, and never sees the scene.
`layout.py` alone takes those from the scene and hands them out:

    banner, roster, toolbar, prompt, command_bar   round the board
    forecast_panel, composer, inspector, log_panel beside it
    command_list, riders                           beside it, when asked for
    overlays, action_card                          on it
    menus, coach                                   over it
"""
