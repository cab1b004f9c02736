"""One small slip in a line of source, made by one of cosmic-ray's operators."""

from functools import cache
from typing import NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.plugins import get_operator

# The slips that a person makes. cosmic-ray's others, such as `+` to `<<`, mostly just crash.
_SLIPS = """
    AddNot NumberReplacer ReplaceAndWithOr ReplaceOrWithAnd ReplaceTrueWithFalse
    ReplaceFalseWithTrue ReplaceBreakWithContinue ReplaceContinueWithBreak
    ReplaceBinaryOperator_Add_Sub ReplaceBinaryOperator_Sub_Add ReplaceBinaryOperator_Mul_Add
    ReplaceBinaryOperator_FloorDiv_Mul ReplaceUnaryOperator_Delete_Not
    ReplaceUnaryOperator_Delete_USub ReplaceComparisonOperator_Eq_NotEq
    ReplaceComparisonOperator_NotEq_Eq ReplaceComparisonOperator_Lt_LtE
    ReplaceComparisonOperator_LtE_Lt ReplaceComparisonOperator_Gt_GtE
    ReplaceComparisonOperator_GtE_Gt ReplaceComparisonOperator_Is_IsNot
    ReplaceComparisonOperator_IsNot_Is
"""
OPERATORS = [get_operator(f"core/{name}")() for name in _SLIPS.split()]


class Mutant(NamedTuple):
    source: str
    in_function: bool


def _slips(tree, line):
    return [
        (operator, node, index)
        for node in ast_nodes(tree)
        if node.parent and node.start_pos[0] <= line <= node.end_pos[0]
        for operator in OPERATORS
        for index, (start, _) in enumerate(operator.mutation_positions(node))
        if start[0] == line
    ]


_unchanged_tree = cache(get_ast)


def mutate(source, line, lots):
    """The source with one slip on that line, or None if the line has no room for one."""
    if not _slips(_unchanged_tree(source), line):
        return None
    tree = get_ast(source)
    operator, node, index = lots.choice(_slips(tree, line))
    function = node.search_ancestor("funcdef")
    in_function = bool(function) and node.start_pos >= function.children[-1].start_pos
    siblings = node.parent.children
    place = next(at for at, one in enumerate(siblings) if one is node)
    siblings[place] = operator.mutate(node, index)
    try:
        compile(tree.get_code(), "mutant", "exec")
    except SyntaxError:  # such as `not` put before `name := value`
        return None
    return Mutant(tree.get_code(), in_function)
