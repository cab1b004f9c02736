"""What a save or a replay holds, as plain JSON data: the `NAME.summary.json` beside each sample.

A summary has only stored facts, and nothing that a rule works out from them, so no change of
balance or wording outdates it. Its keys are its own. When a field is renamed or moved, edit the
line here that reads it, and never the JSON. Whatever is absent, empty or false is left out.
"""

import re
from pathlib import PureWindowsPath

from rules.board.hexes import axial
from rules.engine.events import Ended, Moved, Rolled, WentOut

_NOBODY = -1


def of_match(match):
    of_state = {"hexaldry": _hexaldry_fight, "brokenworld": _brokenworld_fight}[match.rules.id]
    now, opening = of_state(match.state), of_state(match.opening)
    return _record(
        kind="fight",
        ruleset=match.rules.id,
        title=match.title,
        scenario=match.scenario,
        map=_map(match.map),
        seed=match.seed,
        seats=_seats(match.seats),
        board=_board(match.state.board),
        log=_log(match.frames),
        opening=_record(dice=opening["dice"], places=[one["place"] for one in opening["fighters"]]),
        **now,
    )


def of_replay(replay):
    last = replay.frames[-1].snapshot
    return _record(
        kind="replay",
        ruleset=replay.ruleset,
        title=replay.title,
        map=_map(replay.map),
        seats=_seats(replay.seats),
        board=_board(replay.board),
        log=_log(replay.frames),
        round=last.round,
        side=last.side,
        things=sorted([_place(thing.at), thing.kind] for thing in last.things),
        first_tokens=[_token(one) for one in replay.frames[0].snapshot.tokens],
        last_tokens=[_token(one) for one in last.tokens],
    )


def of_campaign(run):
    state, script = run.play.state, run.play.script
    of_party = {"hexaldry": _crew, "brokenworld": _party}[script.cover.ruleset]
    return _record(
        kind="campaign",
        campaign=script.id,
        ruleset=script.cover.ruleset,
        foe_level=run.ai[1],
        seed=state.seed,
        dice=_dice(state.dice),
        players=state.players,
        unforgiving=bool(state.unforgiving),
        day=state.day,
        steps=state.steps,
        scene=state.scene,
        marks=_numbers(state.marks),
        facts=dict(state.facts),
        choices_taken=list(state.taken),
        jobs_posted=[_posting(one) for one in state.board],
        job=state.job and _posting(state.job),
        scenes_waiting=list(state.waiting),
        surprised=state.surprised,
        fight_seed=state.fight_seed,
        lines_of_news=len(state.news),
        lines_of_journal=len(state.journal),
        **of_party(state),
        run=state.run and _run(state.run),
        fight=run.match and of_match(run.match),
    )


def _run(run):
    return _record(
        tier=run.tier,
        outset=run.outset,
        step=run.step,
        road=run.road,
        dues=[[str(one.deck.value), one.who] for one in run.dues],
        bought=list(run.bought),
        lessons=dict(run.lessons),
        tale=[[one.title, one.won, one.rounds, one.bonus, one.score] for one in run.tale],
    )


# What every kind of file shares


def _record(**facts):
    return {
        key: value
        for key, value in facts.items()
        if value is not None and value is not False and value not in ("", [], {})
    }


def _id(label):
    """Version 1 keeps some labels where ids belong: "Power Through" is told as "power-through"."""
    return re.sub(r"[^a-z0-9]+", "-", label.lower().replace("'", "")).strip("-")


def _numbers(by_id):
    return {str(id): int(number) for id, number in by_id.items()}


def _counts(by_label):
    """Pairs, because two labels may make one id: the action "Parry" and the family "parry"."""
    return sorted([_id(label), int(number)] for label, number in by_label.items())


def _who(id):
    return None if id == _NOBODY else id


def _place(at):
    return ",".join(map(str, axial(at)))


def _places(hexes):
    return [_place(at) for at in hexes]


def _map(name):
    """Without its folders, which are the player's own business."""
    return PureWindowsPath(name).stem


def _dice(dice):
    return {"state": dice.state, "draws": dice.rolls}


def _seats(seats):
    return [_record(name=seat.name, computer=seat.ai) for seat in seats]


def _board(board):
    cells = board.cells.values()
    return _record(
        hexes=len(cells),
        walls=sum(cell.wall for cell in cells),
        cover=sum(cell.cover for cell in cells),
        rough=sum(cell.rough for cell in cells),
        water=sum(cell.water for cell in cells),
        total_elevation=sum(cell.elevation for cell in cells),
        starts=len(board.starts),
        props=len(board.props),
        zones={name: len(zone) for name, zone in board.zones.items()},
        pointy=board.pointy,
    )


def _log(frames):
    events = [event for frame in frames for event in frame.events]
    rolls = [event for event in events if isinstance(event, Rolled)]
    return _record(
        frames=len(frames),
        events=len(events),
        rolls=len(rolls),
        successes=sum(roll.success for roll in rolls),
        pips=sum(sum(roll.dice) for roll in rolls),
        steps=sum(isinstance(event, Moved) for event in events),
        went_out=[event.who for event in events if isinstance(event, WentOut)],
        winners=[event.winner for event in events if isinstance(event, Ended)],
    )


def _token(token):
    return _record(
        id=token.id,
        name=token.name,
        face=token.face,
        side=token.side,
        place=_place(token.at),
        facing=token.facing,
        guard=token.guard,
        most_guard=token.most_guard,
        prone=bool(token.prone),
        out=bool(token.out),
        gone=bool(token.gone),
        hidden=bool(token.hidden),
        leader=bool(token.leader),
        holding=list(token.holding),
        badges=len(token.badges),
        pools=[[pool.now, pool.most] for pool in token.pools],
    )


def _fight(fight):
    terms, goal = fight.terms, fight.terms.goal
    return _record(
        dice=_dice(fight.dice),
        round=fight.round,
        side=fight.side,
        opener=fight.opener,
        result=fight.result and {"winner": fight.result.winner},
        goal=_record(
            kind=str(goal.kind),
            zone=goal.zone,
            count=goal.count,
            ward=_who(goal.ward),
            item=goal.item,
            progress=int(fight.progress),
        ),
        round_limit=terms.round_limit,
        chosen_opener=terms.opener,
        surprised=terms.surprised,
        props={_place(at): kind for at, kind in fight.props.items()},
    )


def _posting(posting):
    return _record(job=posting.job, pay=posting.pay, risk=posting.risk, facts=dict(posting.facts))


# Hexaldry


def _hexaldry_fight(fight):
    return _record(
        **_fight(fight),
        crowd=fight.terms.crowd,
        duel=fight.terms.duel,
        items_to_be_found=len(fight.terms.items),
        floor={_place(at): [item.id for item in items] for at, items in fight.floor.items()},
        clouds={_place(at): [cloud.kind, cloud.rounds] for at, cloud in fight.clouds.items()},
        urges=[
            _record(who=urge.who, impulse=_id(urge.impulse), ap=urge.ap, wild=bool(urge.wild))
            for urge in fight.urges
        ],
        turn_is_closing=fight.closing,
        standing={_place(at): id for at, id in fight.standing.items()},
        fighters=[_hexaldry_fighter(one) for one in fight.fighters],
    )


def _hexaldry_fighter(one):
    this_fight = dict(one.this_fight)
    maskstains = this_fight.pop("maskstains", None)
    reaction, prepared = one.reaction, one.prepared
    return _record(
        id=one.id,
        name=one.name,
        side=one.side,
        place=_place(one.at),
        facing=one.facing,
        began_turn_at=_place(one.began_at),
        guard=one.guard,
        most_guard=one.most_guard,
        focus=one.focus,
        armor=one.armor,
        ap=one.ap,
        agility=one.agility,
        rp=one.rp,
        leader=one.leader,
        out=one.out and _id(one.out),
        reaction=_record(
            kind=reaction.kind,
            direction=reaction.direction or None,
            covers=_who(reaction.ally),
            in_force=bool(one.ready),
        ),
        prepared=prepared
        and {"trigger": _id(prepared.trigger), "response": _id(prepared.response)},
        last_action=_id(one.last),
        conditions=_numbers(one.conditions),
        holds=[
            _record(held=id, strength=hold.strength, hands=hold.hands, part=_id(hold.part))
            for id, hold in sorted(one.holds.items())
        ],
        items=[_carried(carried) for carried in one.items],
        maskstains=maskstains,
        counts_this_turn=_counts(one.this_turn),
        counts_this_fight=_counts(this_fight),
        sheet=_sheet(one.sheet),
    )


def _sheet(sheet):
    return _record(
        name=sheet.name,
        face=sheet.face,
        guard=sheet.guard,
        ap=sheet.ap,
        agility=sheet.agility,
        rp=sheet.rp,
        health=sheet.health,
        psyche=sheet.psyche,
        grit=sheet.grit,
        focus=sheet.focus,
        reaction=sheet.reaction,
        sense=sheet.sense,
        understand=sheet.understand,
        influence=sheet.influence,
        move=sheet.move,
        style=sheet.style,
        damage=sheet.damage,
        armor=sheet.armor,
        custom_fit=sheet.custom_fit,
        rank_and_file=sheet.rank_and_file,
        traits=list(sheet.traits),
        ratings=_numbers(sheet.ratings),
        items=[carried.item.id for carried in sheet.items],
        favours=sheet.favours,
        role=sheet.role,
    )


def _carried(carried):
    item, weapon = carried.item, carried.item.weapon
    return _record(
        id=item.id,
        slot=str(carried.slot),
        weight=item.weight,
        bulk=item.bulk,
        hands=item.hands,
        weapon=weapon
        and _record(
            kind=weapon.kind,
            damage=weapon.damage,
            reach=weapon.reach,
            pierce=weapon.pierce or None,
            range=weapon.range or None,
            reload=weapon.reload or None,
            improvised=weapon.improvised,
        ),
        thrown=item.thrown or None,
        shield=item.shield,
        tool=item.tool,
        grade=item.grade or None,
        use=item.use,
        armor=item.armor or None,
        custom_fit=item.custom_fit,
        price=item.price or None,
    )


def _crew(crew):
    return _record(
        purse=crew.bits,
        reputation=crew.reputation,
        myths=crew.myths,
        goodwill=_numbers(crew.goodwill),
        favours=_numbers(crew.favours),
        sweetener=crew.sweetener,
        last_done_on_day=_counts(crew.today),
        spare_masks=[_mask(one) for one in crew.spare],
        marvels_unsold=list(crew.marvels),
        fallen=list(crew.fallen),
        streets=_numbers(crew.streets),
        routes={site: _places(route) for site, route in crew.routes.items()},
        crossing=crew.crossing and _crossing(crew.crossing),
        party=[
            _record(
                character=_character(member.character),
                at_the_ball=_character(member.at_ball),
                mask=_mask(member.mask),
                kit=[[one.item.id, str(one.slot)] for one in member.kit],
                loans=[[one.item.id, str(one.slot)] for one in member.loans],
                hurts=_numbers(member.hurts),
                guard_worn=member.worn,
                dead=member.dead,
            )
            for member in crew.members
        ],
    )


def _character(character):
    return _record(
        name=character.name,
        face=character.face,
        story=character.story,
        array_bonus=str(character.array_bonus),
        skills=[str(skill) for skill in character.skills],
        style=character.style,
        mask=character.mask,
        marks=list(character.marks),
        hand=list(character.hand),
        belt=list(character.belt),
        pocket=list(character.pocket),
        neck=list(character.neck),
        inspiration=character.inspiration,
        upgrades=_numbers(character.spent),
    )


def _mask(mask):
    return _record(
        base=mask.base,
        marks=list(mask.marks),
        carvings=_numbers(mask.carvings),
        maskstains=mask.stains,
        legacy=list(mask.legacy),
    )


def _crossing(crossing):
    return _record(
        site=crossing.site,
        turn=crossing.turn,
        active=crossing.active,
        together=crossing.together,
        boost=crossing.boost,
        runners=[
            _record(place=_place(one.at), ap=one.ap, routed=one.routed, stance=_id(one.stance))
            for one in crossing.runners
        ],
        patrols=[
            _record(kind=_id(one.kind), place=_place(one.at), guard=one.guard, wounds=one.wounds)
            for one in crossing.patrols
        ],
        crowds=_places(crossing.crowds),
        doors=_places(crossing.doors),
        trail=_places(crossing.trail),
    )


# Broken World


def _brokenworld_fight(fight):
    encounter = fight.terms.encounter
    return _record(
        **_fight(fight),
        tracker=str(fight.terms.tracker),
        doom=fight.doom,
        segment=fight.segment,
        whim=fight.whim,
        threats_are_landing=fight.gm,
        gm_moves_made=_counts(fight.made),
        encounter=_record(
            name=encounter.name,
            types=list(encounter.types),
            moves=list(encounter.moves),
            reinforcements=[foe.id for foe in encounter.reinforcements],
            from_round=encounter.from_round,
        ),
        cracks={_place(at): wounds for at, wounds in fight.cracks.items()},
        floor={_place(at): list(items) for at, items in fight.floor.items()},
        clouds={_place(at): [kind, rounds] for at, (kind, rounds) in fight.clouds.items()},
        fighters=[_brokenworld_fighter(one) for one in fight.fighters],
    )


def _brokenworld_fighter(one):
    threat = one.threat
    return _record(
        id=one.id,
        name=one.name,
        face=one.face,
        side=one.side,
        place=_place(one.at),
        facing=one.facing,
        stamina=one.stamina,
        most_stamina=one.most_stamina,
        wounds_left=one.wounds,
        most_wounds=one.most_wounds,
        power=one.power,
        steps=one.steps,
        acted=bool(one.acted),
        out=one.out and _id(one.out),
        serves=_who(one.master),
        holding=_who(one.holding),
        threat=threat
        and _record(
            move=threat.move,
            target=_who(threat.target),
            reach=threat.reach,
            hexes=_places(threat.hexes),
            bonus=int(threat.bonus),
        ),
        traits=list(one.base),
        proficiencies=list(one.styles),
        items=list(one.gear),
        forward=[_forward(each) for each in one.forward],
        conditions=_numbers(one.conditions),
        links=_numbers(one.links),
        standing_orders={order: _id(answer) for order, answer in one.orders.items()},
        counts_this_turn=_counts(one.this_turn),
        counts_this_fight=_counts(one.this_fight),
        counts_since_rest=_counts(one.used),
        hero=one.hero and _hero(one.hero),
        foe=one.foe and _foe(one.foe),
    )


def _forward(forward):
    return _record(
        source=forward.source,
        amount=int(forward.amount),
        against=_who(forward.against),
        move=forward.move,
    )


def _hero(hero):
    return _record(
        name=hero.name,
        face=hero.face,
        playsheet=hero.playsheet,
        race=str(hero.race),
        level=hero.level,
        stats=_numbers(hero.stats),
        moves=list(hero.moves),
        picks={move: [_id(pick) for pick in picks] for move, picks in hero.picks.items()},
        proficiencies=list(hero.proficiencies),
        flourishes=list(hero.flourishes),
        gear=list(hero.gear),
        bonds=[[bond.name, bond.value] for bond in hero.bonds],
        burning_will=hero.burning_will,
        flaw=hero.flaw,
        flaw_uses=hero.flaw_uses,
        experience=hero.experience,
        wealth=hero.wealth,
        wounds_taken=hero.wear.wounds,
        power=hero.wear.power,
        conditions=_numbers(hero.wear.conditions),
        counts_since_rest=_counts(hero.wear.used),
        dead=hero.wear.dead,
        followers=[_follower(one) for one in hero.followers],
    )


def _follower(follower):
    return _record(
        name=follower.name,
        kind=str(follower.kind),
        race=str(follower.race),
        loyalty=follower.loyalty,
        costs=[str(cost) for cost in follower.costs],
        costs_met=[str(cost) for cost in follower.met],
        is_owed=follower.demand,
        wounds_taken=follower.wounds,
        circles=[_id(circle) for circle in follower.circles],
    )


def _foe(foe):
    return _record(
        id=foe.id,
        manner=str(foe.manner),
        threat=foe.threat,
        supreme=foe.supreme,
        dice=foe.dice,
        range=str(foe.range),
        pierce=foe.pierce,
        wounds=foe.wounds,
        stamina=foe.stamina,
        armor=foe.armor,
        members=foe.members,
        tags=[str(tag) for tag in foe.tags],
        weapons=list(foe.weapons),
        moves=[move.id for move in foe.moves],
    )


def _party(party):
    return _record(
        opening_wealth=party.opening_wealth,
        reputation=party.reputation,
        connections=party.connections,
        secrets_told=party.secrets_told,
        deeds=[str(deed) for deed in party.deeds],
        hired=[_id(one) for one in party.hired],
        owned=[_id(one) for one in party.owned],
        last_done_on_day=_counts(party.tried),
        channelling=party.channel,
        indulging=party.indulging,
        last_to_roll=party.roller,
        questions=[
            _record(
                kind=question.kind,
                who=question.who,
                band=int(question.band),
                subject=_id(question.subject),
                draft=question.draft and _hero(question.draft),
                candidates=[_follower(one) for one in question.candidates],
            )
            for question in party.questions
        ],
        fallen=[_hero(one) for one in party.fallen],
        party=[
            _record(
                hero=_hero(member.hero),
                forward=[_forward(one) for one in member.forward],
                flawed_in_scene=member.flawed_in,
                flawed_this_session=member.flawed,
                reborn=member.reborn,
            )
            for member in party.members
        ],
    )
