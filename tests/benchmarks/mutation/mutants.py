"""One small slip in a line of source, made by one of cosmic-ray's operators."""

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


def mutate(source, line, lots):
    """The source with one slip on that line, or None if the line has no room for one."""
    tree = get_ast(source)
    slips = [
        (operator, node, index)
        for node in ast_nodes(tree)
        if node.parent and node.start_pos[0] <= line <= node.end_pos[0]
        for operator in OPERATORS
        for index, (start, _) in enumerate(operator.mutation_positions(node))
        if start[0] == line
    ]
    if not slips:
        return None
    operator, node, index = lots.choice(slips)
    siblings = node.parent.children
    place = next(at for at, one in enumerate(siblings) if one is node)
    siblings[place] = operator.mutate(node, index)
    return tree.get_code()
